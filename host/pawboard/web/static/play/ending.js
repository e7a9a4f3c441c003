// The end of a game: the winners on the board with their crowns, until somebody taps.

import { $, make, sprite } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { celebrate } from "./acting.js";
import { sound } from "./sound.js";

/** @import { Look, Seat } from "../contract.js" */

export function hideEnding() {
  $("ending").hidden = true;
}

/** @type {(look: Look, seats: Seat[]) => void} */
export function showEnding(look, seats) {
  const winners = seats.filter((seat) => seat.won);
  if (!winners.length) return;
  const crowned = winners.map((seat) => make("span", {}, icon("crown"), sprite(look.sprites[seat.sprite])));
  $("ending").replaceChildren(icon("cup"), ...crowned, icon("cup"));
  $("ending").hidden = false;
  celebrate(look.paints);
  sound("win");
}

export function startEndings() {
  addEventListener("pointerdown", () => $("banner").hidden && hideEnding(), { capture: true });
}
