// With simulated sensors, the user's hand: it lifts one piece at a time and puts it down.

import { MIDDLE_CELL, middleOf, watchForDrag } from "./board.js";
import { $, fill, make, sprite } from "./dom.js";
import { byHand } from "./link.js";
import { pieceOn, put } from "./pieces.js";
import { known, page, redraw } from "./state.js";
import { msg } from "./words.js";

/** @import { Drag } from "./board.js" */
/** @import { LiveGame } from "./contract.js" */

const OFF_BOARD = -1;

/** @param {number} number  of a piece */
const artOf = (number) => known(page.look).sprites[known(page.state?.game).pieces[number].sprite];

/**
 * @param {number} number
 * @param {number} cell
 */
function lift(number, cell) {
  const element = sprite(artOf(number), "held loose");
  put(element, ...middleOf(cell));
  page.held = { number, element: $("pieces").appendChild(element) };
  $("take-off").hidden = false;
  byHand({ do: "carry", piece: number, cell: OFF_BOARD });
}

/** @param {number} cell */
function putDown(cell) {
  if (!page.held) return;
  byHand({ do: "carry", piece: page.held.number, cell });
  page.held.element.remove();
  page.held = null;
  $("take-off").hidden = true;
  redraw(); // no new state follows if it stays off the board
}

/** @type {Drag} */
const dragging = {
  move: ({ x, y }) => page.held && put(page.held.element, x, y),
  drop: ({ cell }) => putDown(cell),
};

/** @param {number} cell */
export function touchLoose(cell) {
  if (page.held) putDown(cell);
  else grabLoose(cell);
}

/** @param {number} cell */
export function grabLoose(cell) {
  const piece = pieceOn(cell);
  if (piece && !page.held) lift(piece.number, cell);
  return page.held && dragging;
}

/** @param {number} number */
function spareButton(number) {
  const take = () => {
    if (!page.held) lift(number, MIDDLE_CELL);
    return dragging;
  };
  const ariaLabel = msg("Pick up piece {number}", { number: number + 1 });
  const spare = make("button", { ariaLabel, onclick: take }, sprite(artOf(number)));
  spare.onpointerdown = (event) => watchForDrag(event, take);
  return spare;
}

/** @param {LiveGame | null} game */
export function drawTray(game) {
  $("tray").hidden = !(page.hello?.sensors && game);
  if (!game || $("tray").hidden) return;
  const lying = game.pieces.flatMap(({ cell }, number) => (cell < 0 && number !== page.held?.number ? [number] : []));
  fill($("spare"), [lying, lying.map(artOf)], () => lying.map(spareButton));
}

export function startLoose() {
  $("take-off").onclick = () => putDown(OFF_BOARD);
  $("tidy").onclick = () => {
    putDown(OFF_BOARD);
    byHand({ do: "tidy" });
  };
}
