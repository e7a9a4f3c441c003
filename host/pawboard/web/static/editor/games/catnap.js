// A house for CATNAP: a loop from the bed, with marks on some squares and a start for each twin.

import { make } from "../../common/dom.js";
import { msg } from "../../common/words.js";
import { get } from "../../net/link.js";
import { change, numberOf, onSheet, withSquare } from "../draft.js";
import { typed } from "../parts.js";

/** @import { Draft, Square } from "../draft.js" */
/** @import { Kind } from "./kinds.js" */

const BED = "H";
/** @type {Record<string, string>} */
const MARKS = {
  S: msg("Scratching"),
  B: msg("Bathing"),
  E: msg("Eating"),
  C: msg("A catnap"),
  L: msg("Looking out"),
};
const TWINS = { penny: msg("The twin Penny starts here"), peter: msg("The twin Peter starts here") };

/**
 * Their squares' numbers. Until they are placed, they start a third and two thirds of the way round.
 * @param {Draft} draft
 */
const startsOf = (draft) =>
  Object.keys(TWINS).map((twin, at) =>
    twin in draft.figures ? numberOf(draft, draft.figures[twin]) : Math.floor(((at + 1) * draft.squares.length) / 3),
  );

/** @param {Draft} draft */
const trackOf = ({ squares }) => squares.map(({ does }, number) => (number ? does || "." : BED)).join("");

/** @type {(squares: Square[], track: string) => Square[]} */
const marked = (squares, track) =>
  squares.map((square, number) => ({ ...square, does: track[number] in MARKS ? track[number] : "" }));

/**
 * On a blank sheet, the loop becomes as long as the list.
 * @type {(draft: Draft, text: string) => Promise<Partial<Draft>>}
 */
async function fromAList(draft, text) {
  const marks = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s,;]/g, "")
    .replace(/[-_·–—]/g, ".");
  const track = marks.startsWith(BED) ? marks : BED + marks;
  const wrong = [...track].findIndex((mark, number) => number && mark !== "." && !(mark in MARKS));
  if (wrong > 0) throw new Error(msg("square {square} must be a dot, or one of S, B, E, C and L", { square: wrong }));
  if (track.length === draft.squares.length) return { squares: marked(draft.squares, track) };
  const counts = { marks: track.length, squares: draft.squares.length };
  if (draft.photo)
    throw new Error(msg("with the bed, the list has {marks} marks, but the board has {squares} squares", counts));
  const sheet = onSheet(await get("boards/blank", { squares: String(track.length), loop: "on" }));
  return { ...sheet, squares: marked(sheet.squares ?? [], track), figures: {} };
}

/** @type {Kind} */
export const CATNAP = {
  game: "catnap",
  title: msg("A house for CATNAP!"),
  about: msg("The cats go once round from the bed, and dodge the twins."),
  emblem: "C",
  isALoop: true,
  fewest: 12,
  usual: 36,
  most: 64,
  firstTap: msg("Tap the bed, where the cats start. Then tap each square in order, once round the house."),
  optionsTitle: msg("Type it as a list"),

  asks(draft, { id }) {
    const square = numberOf(draft, id);
    return square ? msg("What does a cat do on square {square}?", { square }) : msg("This is the bed.");
  },

  doings(draft, { id, does }) {
    const number = numberOf(draft, id);
    const marks = Object.entries(number ? { "": msg("Nothing"), ...MARKS } : {}).map(([sign, words]) => ({
      ...{ sign, words, isOn: does === sign },
      choose: () => change(withSquare(draft, id, { does: sign })),
    }));
    const twins = Object.entries(TWINS).map(([sign, words]) => ({
      ...{ sign, words, isOn: draft.figures[sign] === id },
      choose: () => change({ figures: { ...draft.figures, [sign]: id } }),
    }));
    return [...marks, ...twins];
  },

  signsOf(draft, { id, does }) {
    const number = numberOf(draft, id);
    const twins = Object.entries(TWINS).filter(
      ([twin], at) => startsOf(draft)[at] === number && (!draft.photo || twin in draft.figures),
    );
    const own = number ? [[does, MARKS[does]]] : [[BED, msg("The bed")]];
    return [...own, ...twins].filter(([sign]) => sign).map(([sign, words]) => ({ sign, words }));
  },

  optionRows: (draft, hands) => [
    typed(msg("The marks, from the bed on"), "marks", "H..S.E..B..C..L", trackOf(draft), async (text) =>
      hands.change(await fromAList(draft, text)),
    ),
    make(
      "small",
      {},
      msg("H is the bed, S scratching, B bathing, E eating, C a catnap, L looking out, and a dot nothing."),
    ),
  ],

  tagsOf: (draft) => ({ Track: trackOf(draft), Starts: startsOf(draft).join(" ") }),

  fromTags({ Track: track = "H..S.E..B..C..L..S.E..B.C..L..S..C..", Starts: starts = "11 24" }, { squares }) {
    const [penny, peter] = starts.split(/[\s,]+/).map(Number);
    return { squares: marked(squares.slice(0, track.length), track.toUpperCase()), figures: { penny, peter } };
  },
};
