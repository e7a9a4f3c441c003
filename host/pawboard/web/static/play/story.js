// The referee's calls so far. The session sends the latest, and earlier ones when they are asked for.

import { $, button, dialog, make, openDialog } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { order } from "../net/link.js";
import * as told from "../net/told.js";

/** @import { State } from "../contract.js" */

/** @type {{ game: string, calls: string[] }} */
let story = { game: "", calls: [] }; // the calls are by the action's number, with gaps

const list = /** @type {HTMLOListElement} */ ($("calls"));

/**
 * @param {string[]} calls
 * @param {number} before  the number of the action after them
 */
function keep(calls, before) {
  calls.forEach((call, at) => (story.calls[before - calls.length + at] = call));
}

/**
 * The newest is at the top. Those that are there already stay, so that a long game is not laid out again at each action.
 * @param {string[]} calls  the oldest first
 */
function showCalls(calls) {
  const items = [...list.children].reverse();
  const firstWrong = items.findIndex((item, at) => item.textContent !== calls[at]);
  const right = firstWrong < 0 ? items.length : firstWrong;
  for (const item of items.slice(right)) item.remove();
  for (const call of calls.slice(right)) list.prepend(make("li", {}, call));
}

/** @param {State} state */
export function drawStory({ game, palette }) {
  const count = game?.count ?? 0;
  const key = JSON.stringify([game?.tags, palette]); // names and colours are in the calls
  if (story.game !== key) story = { game: key, calls: [] };
  const { calls } = story;
  calls.length = count;
  keep(game?.calls ?? [], count);
  const unbroken = calls.slice(calls.findLastIndex((call) => call === undefined) + 1);
  list.start = count;
  $("earlier").hidden = unbroken.length === count;
  button("earlier").value = String(count - unbroken.length);
  showCalls(unbroken);
}

export function startStory() {
  $("earlier").onclick = async () => {
    const before = Number(button("earlier").value);
    keep(await order({ do: "calls", before }, known(told.state).stamp).catch(() => []), before);
    drawStory(known(told.state));
  };
  $("show-story").onclick = () => {
    const scroller = known(list.parentElement);
    openDialog(msg("The moves so far"), scroller);
    dialog.addEventListener("close", () => $("story").append(scroller), { once: true });
  };
}
