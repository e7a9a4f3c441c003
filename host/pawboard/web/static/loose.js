// With simulated sensors, the user's hand: it lifts one piece at a time and puts it down.

import { middleOf, watchForDrag } from "./board.js";
import { $, fill, make, sprite } from "./dom.js";
import { order, table } from "./link.js";
import { pieceOn, put } from "./pieces.js";

const OFF_BOARD = -1;
let held = null;

const carry = (piece, cell) => order("carry", table.state.stamp, { piece, cell }).catch(() => {});

function lift(number, cell) {
  const element = sprite(table.look.sprites[table.state.game.pieces[number].sprite], "held loose");
  put(element, ...middleOf(cell));
  held = { number, element: $("pieces").appendChild(element) };
  $("take-off").hidden = false;
  carry(number, OFF_BOARD);
}

function putDown(cell) {
  if (!held) return;
  carry(held.number, cell);
  held.element.remove();
  held = null;
  $("take-off").hidden = true;
}

const dragging = { move: ({ x, y }) => held && put(held.element, x, y), drop: ({ cell }) => putDown(cell) };

export function touchLoose(cell) {
  if (held) putDown(cell);
  else if (pieceOn(cell)) lift(pieceOn(cell).number, cell);
}

export function grabLoose(cell) {
  if (!held && pieceOn(cell)) lift(pieceOn(cell).number, cell);
  return held && dragging;
}

function spareButton(number, name) {
  const take = () => {
    if (!held) lift(number, 27);
    return dragging;
  };
  const onpointerdown = (event) => watchForDrag(event, take);
  return make(
    "button",
    { ariaLabel: `Pick up ${name}`, onclick: take, onpointerdown },
    sprite(table.look.sprites[name]),
  );
}

export function drawTray(game) {
  $("tray").hidden = !(table.hello.sensors && game);
  if ($("tray").hidden) return;
  const spare = game.pieces.flatMap(({ cell, sprite: name }, number) => (cell < 0 ? [[number, name]] : []));
  const lying = spare.filter(([number]) => number !== held?.number);
  fill($("spare"), [table.look.key, lying], () => lying.map((piece) => spareButton(...piece)));
}

export function startLoose() {
  $("take-off").onclick = () => putDown(OFF_BOARD);
  $("tidy").onclick = () => {
    putDown(OFF_BOARD);
    order("tidy", table.state.stamp).catch(() => {});
  };
}
