// The pieces on the board. Each stays where it is if it can, and otherwise glides to a new place of its family.

import { sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { GRID, put, share } from "./geometry.js";

/** @import { Look, PlacedPiece } from "../contract.js" */
/** @import { Shape } from "./geometry.js" */

/**
 * A piece that is on the screen. `number` is its place in the game's list of pieces.
 * @typedef {PlacedPiece & { number: number, element: SVGElement }} ShownPiece
 */

const FADE_MS = 400;

export class Pieces {
  #layer;
  #shape = GRID;
  /** @type {ShownPiece[]} */
  #shown = [];
  /** @type {number | undefined} */
  #lookKey;

  /** @param {Element} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** @param {Shape} shape */
  takeShape(shape) {
    this.#shape = shape;
  }

  /**
   * The top piece on a cell.
   * @param {number} cell
   * @param {string} [family]
   */
  on(cell, family) {
    return this.#shown.findLast((piece) => piece.cell === cell && (family === undefined || piece.family === family));
  }

  /**
   * @param {ShownPiece} piece
   * @param {number} cell
   */
  slide(piece, cell) {
    piece.cell = cell;
    put(piece.element, ...this.#shape.places[cell]);
  }

  /** @param {number[]} cells  those whose pieces are about to go */
  fade(cells) {
    for (const piece of this.#shown) piece.element.classList.toggle("jumped", cells.includes(piece.cell));
  }

  /** @param {ShownPiece} piece */
  takeOff(piece) {
    this.#shown = this.#shown.filter((other) => other !== piece);
    piece.element.classList.add("gone");
    setTimeout(() => piece.element.remove(), FADE_MS);
  }

  /**
   * @param {Look | null} look
   * @param {PlacedPiece[]} pieces
   */
  draw(look, pieces) {
    if (look?.key !== this.#lookKey) {
      this.#lookKey = look?.key;
      this.#layer.replaceChildren();
      this.#shown = [];
    }
    const unclaimed = new Set(this.#shown);
    /** @param {(was: ShownPiece) => boolean} suits */
    const claim = (suits) => {
      const found = [...unclaimed].find(suits);
      if (found) unclaimed.delete(found);
      return found;
    };
    const wanted = pieces.map((piece, number) => ({ ...piece, number })).filter((piece) => piece.cell >= 0);
    const staying = wanted.map((piece) => claim((was) => was.family === piece.family && was.cell === piece.cell));
    const shown = wanted.map((piece, at) => {
      const was = staying[at] ?? claim((other) => other.family === piece.family);
      const element = was?.element ?? this.#layer.appendChild(sprite(""));
      if (was?.sprite !== piece.sprite) element.innerHTML = known(look).sprites[piece.sprite];
      if (was && was.sprite !== piece.sprite) {
        element.classList.add("changed");
        element.onanimationend = () => element.classList.remove("changed");
      }
      Object.assign(element.dataset, { sprite: piece.sprite, cell: piece.cell });
      element.style.width = share(piece.size);
      if (!element.matches(".held")) put(element, piece.x, piece.y);
      return { ...piece, element };
    });
    unclaimed.forEach((piece) => this.takeOff(piece));
    this.#shown = shown;
  }
}
