// The page's talk with the session. Every order names the state that it was meant for.

import { make } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { language, msg } from "../common/words.js";
import { openLine, request, send } from "./line.js";
import * as told from "./told.js";
import { goOffline, takeNews } from "./told.js";

/** @import { News, Order, Reply, Values } from "../contract.js" */

let orders = 0; // how many have been sent; the count is each one's id

/** An order was refused because the game had moved on since the person saw it. */
export class Stale extends Error {}

const silence = () => new Error(msg("Pawboard is not answering"));

/** @type {Map<number | null, { resolve: (value: any) => void, reject: (error: Error) => void, again: string }>} */
const awaitingReply = new Map();

/** @type {string[]} */
const unsent = [];

/** @param {Reply} reply */
function hearReply({ reply, error, is_stale: isStale, value }) {
  const waiting = awaitingReply.get(reply);
  awaitingReply.delete(reply);
  if (error) waiting?.reject(isStale ? new Stale(error) : new Error(error));
  else waiting?.resolve(value);
}

/** @param {string} text */
function hear(text) {
  /** @type {News | Reply} */
  const message = JSON.parse(text);
  if ("reply" in message) return hearReply(message);
  if (message.state?.ready) sendAgain();
  takeNews(message);
  redraw();
}

// A far player's move outlives a lost line. If it had arrived after all, its stamp is stale by now, so it counts once.
function sendAgain() {
  for (const text of unsent.splice(0)) send(text);
}

/** @param {boolean} isWithdrawn */
function loseLine(isWithdrawn) {
  goOffline(isWithdrawn);
  unsent.length = 0;
  for (const [id, { reject, again }] of awaitingReply) {
    if (again) unsent.push(again);
    else if (awaitingReply.delete(id)) reject(silence());
  }
  if (told.state) redraw();
}

export const connect = () => openLine(hear, loseLine);

/**
 * @template {Order} Given
 * @param {Given} given
 * @param {string} stamp  names the state that the person was looking at when they decided
 * @returns {Promise<Given["do"] extends keyof Values ? Values[Given["do"]] : unknown>}
 */
export function order(given, stamp) {
  return new Promise((resolve, reject) => {
    const id = ++orders;
    const text = JSON.stringify({ ...given, id, stamp });
    const again = told.hello?.seat && ["act", "pop"].includes(given.do) ? text : "";
    if (send(text)) awaitingReply.set(id, { resolve, reject, again });
    else reject(silence());
  });
}

/**
 * For what a hand does to the simulated parts. The board's own state shows what came of it, so no reply is needed.
 * @param {Order} given
 */
export const byHand = (given) => order(given, known(told.state).stamp).catch(() => {});

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {File} [file]
 */
async function answerTo(path, query, file) {
  const address = `${path}?${new URLSearchParams({ ...query, language })}`;
  const response = await request(address, file).catch(() => Promise.reject(silence()));
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Error(body?.error ?? msg("the request failed ({status})", { status: response.status }));
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export const get = async (path, query = {}) => (await answerTo(path, query)).json();

/** @param {string} path */
export const getText = async (path) => (await answerTo(path, {})).text();

/**
 * @param {string} path
 * @param {File} file
 * @param {Record<string, string>} query
 */
export const upload = async (path, file, query = {}) =>
  (await answerTo(path, { name: file.name, ...query }, file)).json();

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export const post = async (path, query = {}) => void (await answerTo(path, query, new File([], "")));

/**
 * @param {string} path
 * @param {string} name  of the file that the browser saves
 */
export async function download(path, name) {
  const href = URL.createObjectURL(new Blob([await getText(path)]));
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
