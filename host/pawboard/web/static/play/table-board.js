// The board on the table, which the live game and replays share.

import { Board } from "../board/board.js";
import { $ } from "../common/dom.js";
import { settings } from "../set-up/settings.js";

/** @import { Floor } from "../contract.js" */

export const board = new Board($("board"), $("frame"));

/**
 * On a tablet the board never turns, because real pieces and a printed board may lie on it.
 * @param {Floor} floor
 * @param {boolean} framed  show the board as it is built, with the words on its frame. That way up is fixed.
 */
export function drawFloor(floor, framed) {
  $("table").classList.toggle("framed", framed);
  board.drawFloor(floor, !framed && document.body.dataset.way !== "tablet" && settings.flipped);
}
