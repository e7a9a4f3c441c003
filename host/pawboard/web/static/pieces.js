// The pieces on the board. Each stays where it is if it can, and otherwise glides to a new place of its family.

import { middleOf, SIDE } from "./board.js";
import { $, sprite } from "./dom.js";

const FADE_MS = 400;
let lookKey = null;
let shown = [];

export const pieceOn = (cell, family) =>
  shown.findLast((piece) => piece.cell === cell && (family === undefined || piece.family === family));

export function put(element, x, y) {
  Object.assign(element.style, { left: `${x / SIDE}%`, top: `${y / SIDE}%` });
}

export function slide(piece, cell) {
  piece.cell = cell;
  put(piece.element, ...middleOf(cell));
}

export function takeOff(piece) {
  shown = shown.filter((other) => other !== piece);
  piece.element.classList.add("gone");
  setTimeout(() => piece.element.remove(), FADE_MS);
}

export function drawPieces(look, pieces) {
  if (look?.key !== lookKey) {
    lookKey = look?.key;
    $("pieces").replaceChildren();
    shown = [];
  }
  const old = new Set(shown);
  const claim = (test) => {
    const found = [...old].find(test);
    old.delete(found);
    return found;
  };
  const wanted = pieces.map((piece, number) => ({ ...piece, number })).filter((piece) => piece.cell >= 0);
  const same = wanted.map((piece) => claim((was) => was.family === piece.family && was.cell === piece.cell));
  const next = wanted.map((piece, at) => {
    const was = same[at] ?? claim((other) => other.family === piece.family);
    const element = was?.element ?? $("pieces").appendChild(sprite(""));
    if (was?.sprite !== piece.sprite) element.innerHTML = look.sprites[piece.sprite];
    Object.assign(element.dataset, { sprite: piece.sprite, cell: piece.cell });
    element.style.width = `${piece.size / SIDE}%`;
    if (!element.matches(".held")) put(element, piece.x, piece.y);
    return { ...piece, element };
  });
  old.forEach(takeOff);
  shown = next;
}
