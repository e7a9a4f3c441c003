// The board that is being made. Every change gives a new draft, so undo only has to keep the old ones.

import { keep, recall } from "../set-up/settings.js";

/** @import { Tags } from "../contract.js" */

/** @typedef {[x: number, y: number]} Point */

/**
 * Others refer to a square by its `id`, because its number changes when an earlier one comes or goes.
 * @typedef {object} Square
 * @property {number} id
 * @property {Point} at  its middle on the sheet
 * @property {string} does  in its game's own words, or ""
 * @property {number} [to]  the id of the square that it leads to
 * @property {number} [times]  how often it does that
 * @property {boolean} [isSafe]
 */

/**
 * @typedef {object} Draft
 * @property {string} game
 * @property {string} title
 * @property {string} replaces  the id of the kept board that it is a change of, or ""
 * @property {string} photo  a JPEG in base64, or ""
 * @property {Point[] | null} corners  of the board in the photo, until that has been straightened
 * @property {number} width
 * @property {number} height
 * @property {number} size  a square's width, or 0 for what suits the squares
 * @property {Square[]} squares  in their order
 * @property {number[][]} paths  of ids: one for all players, or one for each. With none, all follow the order
 * @property {Record<string, number>} figures  the id of the square on which each of the game's own figures starts
 * @property {Tags} options
 */

const FORMAT = 1;
const [SMALLEST, USUAL, LARGEST_GUESS] = [24, 56, 84];

/** @returns {Draft | null} */
function stored() {
  const { format, draft } = JSON.parse(recall("board draft") || "{}");
  return format === FORMAT && draft ? { ...draft, photo: recall("board photo") ?? "" } : null;
}

/** @type {Array<Draft | null>} */
const earlier = [];
export let draft = stored();
export let isStored = true; // the browser has taken the last change

/** @param {Draft | null} next */
function store(next) {
  const photo = next?.photo ?? "";
  const text = JSON.stringify({ format: FORMAT, draft: next && { ...next, photo: "" } });
  if (recall("board photo") !== photo) keep("board photo", photo);
  isStored = recall("board photo") === photo;
  keep("board draft", text);
  isStored &&= recall("board draft") === text;
  draft = next;
}

/** @param {Draft | null} next */
export function replaceDraft(next) {
  earlier.push(draft);
  store(next);
}

/** @param {Partial<Draft>} changes */
export const change = (changes) => draft && replaceDraft({ ...draft, ...changes });

export const canUndo = () => earlier.length > 0;
export const undo = () => canUndo() && store(earlier.pop() ?? null);

export function forgetDraft() {
  earlier.length = 0;
  store(null);
}

/** @type {(game: string) => Draft} */
export const emptyDraft = (game) => ({
  ...{ game, title: "", replaces: "", photo: "", corners: null, width: 0, height: 0, size: 0 },
  ...{ squares: [], paths: [], figures: {}, options: {} },
});

/**
 * Each square's id is then its number.
 * @type {(sheet: { width: number, height: number, square: number, places: Point[] }) => Partial<Draft>}
 */
export const onSheet = ({ width, height, square, places }) => ({
  ...{ width, height, size: square },
  squares: places.map((at, id) => ({ id, at, does: "" })),
});

/**
 * It is -1 for a square that has gone.
 * @type {(draft: Draft, id: number | undefined) => number}
 */
export const numberOf = ({ squares }, id) => squares.findIndex((square) => square.id === id);

/** @type {(draft: Draft, id: number, changes: Partial<Square>) => Partial<Draft>} */
export const withSquare = ({ squares }, id, changes) => ({
  squares: squares.map((square) => (square.id === id ? { ...square, ...changes } : square)),
});

/** @type {(draft: Draft, number: number, at: Point) => Partial<Draft>} */
export function withNewSquare({ squares, paths }, number, at) {
  const id = Math.max(-1, ...squares.map((square) => square.id)) + 1;
  const before = squares[number - 1]?.id;
  const isBetween = number < squares.length;
  return {
    squares: squares.toSpliced(number, 0, { id, at, does: "" }),
    paths: paths.map((path) => path.flatMap((other) => (isBetween && other === before ? [other, id] : [other]))),
  };
}

/** @type {(draft: Draft, id: number) => Partial<Draft>} */
export const withoutSquare = ({ squares, paths, figures }, id) => ({
  squares: squares
    .filter((square) => square.id !== id)
    .map((square) => (square.to === id ? { ...square, does: "", to: undefined } : square)),
  paths: paths.map((path) => path.filter((other) => other !== id)),
  figures: Object.fromEntries(Object.entries(figures).filter(([, start]) => start !== id)),
});

/** @param {Draft} draft */
export function squareSize({ size, squares }) {
  const steps = squares
    .slice(1)
    .map(({ at: [x, y] }, last) => Math.hypot(x - squares[last].at[0], y - squares[last].at[1]));
  const fitting = steps.length ? Math.round(0.9 * Math.min(...steps)) : USUAL;
  return size || Math.max(SMALLEST, Math.min(LARGEST_GUESS, fitting));
}
