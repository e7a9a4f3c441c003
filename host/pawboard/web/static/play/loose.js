// With simulated sensors, the user's hand: it lifts one piece at a time and puts it down.

import { MIDDLE_CELL, put } from "../board/geometry.js";
import { $, fill, make, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { msg } from "../common/words.js";
import { byHand } from "../net/link.js";
import { hasSensors } from "../net/roles.js";
import * as told from "../net/told.js";
import { board } from "./table-board.js";

/** @import { Drag } from "../board/board.js" */
/** @import { LiveGame } from "../contract.js" */

/** @type {{ number: number, element: SVGElement } | null} */
export let held = null; // the piece in the hand

const OFF_BOARD = -1;

/** @param {number} number  of a piece */
const artOf = (number) => known(told.look).sprites[known(told.state?.game).pieces[number].sprite];

/**
 * @param {number} number
 * @param {number} cell
 */
function lift(number, cell) {
  const element = sprite(artOf(number), "held loose");
  put(element, ...board.middleOf(cell));
  held = { number, element: $("pieces").appendChild(element) };
  $("take-off").hidden = false;
  byHand({ do: "carry", piece: number, cell: OFF_BOARD });
}

/** @param {number} cell */
function putDown(cell) {
  if (!held) return;
  byHand({ do: "carry", piece: held.number, cell });
  held.element.remove();
  held = null;
  $("take-off").hidden = true;
  redraw(); // no new state follows if it stays off the board
}

/** @type {Drag} */
const dragging = {
  move: ({ x, y }) => held && put(held.element, x, y),
  drop: ({ cell }) => putDown(cell),
};

/** @param {number} cell */
export function touchLoose(cell) {
  if (held) putDown(cell);
  else grabLoose(cell);
}

/** @param {number} cell */
export function grabLoose(cell) {
  const piece = board.pieces.on(cell);
  if (piece && !held) lift(piece.number, cell);
  return held && dragging;
}

/** @param {number} number */
function spareButton(number) {
  const take = () => {
    if (!held) lift(number, MIDDLE_CELL);
    return dragging;
  };
  const ariaLabel = msg("Pick up piece {number}", { number: number + 1 });
  const spare = make("button", { ariaLabel, onclick: take }, sprite(artOf(number)));
  spare.onpointerdown = (event) => board.watchForDrag(event, take);
  return spare;
}

/** @param {LiveGame | null} game */
export function drawTray(game) {
  $("tray").hidden = !(hasSensors() && game);
  if (!game || $("tray").hidden) return;
  const lying = game.pieces.flatMap(({ cell }, number) => (cell < 0 && number !== held?.number ? [number] : []));
  fill($("spare"), [lying, lying.map(artOf)], () => lying.map(spareButton));
}

export function startLoose() {
  $("take-off").onclick = () => putDown(OFF_BOARD);
  $("tidy").onclick = () => {
    putDown(OFF_BOARD);
    byHand({ do: "tidy" });
  };
}
