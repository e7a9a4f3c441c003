// A coached seat's moves, marked as good or risky. A risky one is asked about once.

import { msg } from "../common/words.js";
import { shown } from "./caught-up.js";
import { picking } from "./move.js";
import { openMoves } from "./picking.js";

/** @import { LiveGame } from "../contract.js" */

let doubted = ""; // the stamp and the action that the coach has asked about

/**
 * A square is good if a good move goes on through it, and risky if all that do are.
 * @param {LiveGame} game
 * @returns {Record<string, number[]>}
 */
export function coachMarks({ coach }) {
  const at = picking.path.length;
  const open = openMoves(picking);
  const good = open.filter(({ action }) => coach[action] === "").map(({ path }) => path[at]);
  const notRisky = open.filter(({ action }) => !coach[action]).map(({ path }) => path[at]);
  return { good, risky: open.map(({ path }) => path[at]).filter((cell) => !notRisky.includes(cell)) };
}

/**
 * For a button's words.
 * @param {string} action
 */
export function coachSign(action) {
  const verdict = shown?.game?.coach[action];
  if (verdict === undefined) return "";
  return verdict ? " ⚠" : " ✓";
}

/**
 * The question to put before an action, or "" if it may go ahead.
 * @param {string} action
 */
export function doubtAbout(action) {
  const reason = shown?.game?.coach[action];
  const asked = `${shown?.stamp} ${action}`;
  if (!reason || doubted === asked) return "";
  doubted = asked;
  return msg("Are you sure? {reason} {again}", { reason, again: msg("Choose it again to play it.") });
}
