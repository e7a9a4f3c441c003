// Links that carry a game. The part after # is `at=N&length=L&record=TEXT`: the length comes before the text, so a
// link that was cut short anywhere is known. Links of version 0.1.0 and hand-written ones are `record=TEXT/N`.
// One that goes on with a game, and does not only show it, has `move&` before all that.

import { msg } from "../common/words.js";

const CUT_SHORT = msg(
  "this link was cut short, so its game is not all there. Ask for it again, or for the game's file",
);
const WITH_LENGTH = /^at=(\d+)&length=(\d+)&record=(.*)$/s;

/** @param {string} hash */
export const carriesGame = (hash) => /^#(record|at)=/.test(hash);

/** @param {string} hash */
export const carriesMove = (hash) => hash.startsWith("#move&");

/** @type {(page: string, record: string, at: number) => string} */
export const linkTo = (page, record, at) =>
  `${page}#at=${at}&length=${record.length}&record=${encodeURIComponent(record)}`;

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error(CUT_SHORT); // in the middle of a %XX
  }
}

/**
 * Returns the record, and the number of the action to show.
 * @param {string} hash
 */
export function readLink(hash) {
  if (hash.startsWith("#record=")) return readLinkWithoutLength(hash.slice("#record=".length));
  const [, at, length, text] = hash.slice(1).match(WITH_LENGTH) ?? [];
  const record = decoded(text ?? "");
  if (!length || record.length < Number(length)) throw new Error(CUT_SHORT);
  return { record: record.slice(0, Number(length)), at: Number(at) };
}

/** @param {string} rest */
function readLinkWithoutLength(rest) {
  const [, text, at] = rest.match(/^(.*?)(?:\/(\d*))?$/s) ?? [];
  const record = decoded(text);
  const isOurs = record.includes('[Pawboard "'); // then it was written with a closing *
  if (isOurs && at === undefined && !record.trimEnd().endsWith(" *") && !record.trimEnd().endsWith("\n*")) {
    throw new Error(CUT_SHORT);
  }
  return { record, at: at ? Number(at) : Infinity };
}
