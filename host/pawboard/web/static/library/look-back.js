// A look back at a past game: its findings are listed as they come, and a tap shows one on the board.

import { $, fill, make } from "../common/dom.js";
import { msg, plural } from "../common/words.js";
import { get } from "../net/link.js";
import { replayOnShow } from "./on-show.js";

/** @import { Found, LookBack } from "../contract.js" */
/** @import { Replay } from "./on-show.js" */

/**
 * @param {LookBack} lookBack
 * @param {(found: Found) => void} onPick
 */
function list({ found, is_over: isOver, verdict }, onPick) {
  /** @param {Found} one */
  const entry = (one) => {
    const heading = one.is_luck ? msg("Luck:") : msg("A choice:");
    return make(
      "button",
      { className: "found", onclick: () => onPick(one) },
      make("b", {}, heading),
      " ",
      one.words,
      " ▶",
    );
  };
  if (!isOver) return found.map(entry);
  const others = found.filter((one) => !one.is_deciding);
  const summary = make(
    "summary",
    {},
    plural("{count} more mistake", "{count} more mistakes", { count: others.length }),
  );
  const more = others.length ? [make("details", {}, summary, ...others.map(entry))] : [];
  return [make("p", { id: "verdict" }, verdict), ...found.filter((one) => one.is_deciding).map(entry), ...more];
}

/**
 * @param {Replay} replay
 * @param {string} path  of the game
 * @param {(found: Found) => void} onPick
 */
export async function lookBack(replay, path, onPick) {
  const progress = make("progress", { max: replay.history?.count, ariaLabel: msg("Looking back") });
  const findings = make("div");
  $("look-back").replaceChildren(progress, findings);
  $("look-back").hidden = false;
  $("why").hidden = true;
  while (replayOnShow === replay) {
    /** @type {LookBack} */
    const soFar = await get(`${path}/review`);
    progress.value = soFar.done;
    fill(findings, [soFar.found, soFar.is_over], () => list(soFar, onPick));
    if (!soFar.is_over) continue;
    progress.remove();
    return $("look-back").scrollIntoView({ block: "nearest" });
  }
}
