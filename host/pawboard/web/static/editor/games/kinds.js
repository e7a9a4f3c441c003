// The games that the editor can make a board for. Each has a file here, with all that is particular to it.

import { known } from "../../common/known.js";
import { CATNAP } from "./catnap.js";
import { RACE } from "./race.js";

/** @import { Tags } from "../../contract.js" */
/** @import { Draft, Square } from "../draft.js" */
/** @import { Question } from "../squares.js" */

/**
 * Something that a square can do. `sign` names its drawing. `choose` changes the draft, or returns a question.
 * @typedef {{ sign: string, words: string, isOn: boolean, choose: () => Question | void | null }} Doing
 */

/** @typedef {{ change: (changes: Partial<Draft>) => void, ask: (question: Question) => void }} Hands */

/**
 * @typedef {object} Kind
 * @property {string} game
 * @property {string} title
 * @property {string} about
 * @property {string} emblem  the name of a sign
 * @property {boolean} isALoop
 * @property {number} fewest  squares
 * @property {number} usual
 * @property {number} most
 * @property {string} firstTap  what to tap on a photo that has no squares yet
 * @property {string} optionsTitle
 * @property {(draft: Draft, square: Square) => string} asks  above a square's doings
 * @property {(draft: Draft, square: Square) => Doing[]} doings
 * @property {(draft: Draft, square: Square) => Array<{ sign: string, words: string }>} signsOf
 * @property {(draft: Draft, hands: Hands) => Node[]} optionRows
 * @property {(draft: Draft) => Tags} tagsOf
 * @property {(tags: Tags, bare: Draft) => Partial<Draft>} fromTags  `bare` has the squares, whose ids are their numbers
 */

export const KINDS = [RACE, CATNAP];

/** @param {string} game */
export const kindOf = (game) => known(KINDS.find((kind) => kind.game === game));
