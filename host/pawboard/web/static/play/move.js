// The move that a person is making.

/** @import { Picking } from "./picking.js" */

/** @type {Picking} */
export const picking = { moves: [], path: [] };
export let sentFor = ""; // the stamp for which a move is on its way
/** @type {{ words: string, cells: number[] } | null} */
export let refusal = null;

/** @param {Picking["moves"]} moves */
export function offerMoves(moves) {
  picking.moves = moves;
}

/** @param {string} stamp */
export function markSent(stamp) {
  sentFor = stamp;
}

export function forgetMove() {
  sentFor = "";
  picking.path = [];
}

/** @type {(words: string, cells: number[]) => void} */
export function showRefusal(words, cells) {
  refusal = { words, cells };
}

export function clearRefusal() {
  refusal = null;
}
