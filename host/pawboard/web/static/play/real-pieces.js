// With real pieces: what a hand must do with them, and which way the words face.

import { $, fill, make, sprite } from "../common/dom.js";
import { ICONS } from "../common/icons.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { onlyPerson } from "../net/roles.js";
import * as told from "../net/told.js";
import { hasRealPieces } from "../set-up/way.js";

/** @import { Errand, LiveGame, State } from "../contract.js" */

/**
 * The squares to light for what the hands have yet to do.
 * @param {LiveGame} game
 * @param {boolean} isDue  the game waits for a hand to move them
 * @returns {Record<string, number[]>}
 */
export function errandMarks({ errands, steps }, isDue) {
  /** @param {Array<number | null>} cells */
  const on = (cells) => cells.filter((cell) => cell !== null);
  const moved = errands.filter(({ end }) => end !== null);
  const taken = errands.filter(({ end }) => end === null);
  const isNews = isDue || steps.at(-1)?.by_chance;
  return {
    left: on(moved.flatMap(({ start, end }) => (isNews ? [start] : [start, end]))),
    landing: isNews ? on(moved.map(({ end }) => end)) : [],
    taken: on(taken.map(({ start }) => start)),
  };
}

/** @param {LiveGame} game */
export const errandArrows = ({ errands }) =>
  errands.flatMap(({ start, end }) => (start === null || end === null || start === end ? [] : [[start, end]]));

/**
 * A picture of the board round the squares that it is about, with the piece and its arrow.
 * @param {Errand} errand
 */
function pictureOf({ sprite: name, start, end }) {
  const { ground, lines, places, square, sprites } = known(told.look);
  const [from, to] = [start ?? end, end ?? start].map((cell) => places[known(cell)]);
  const side = Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])) + 1.6 * square;
  /** @type {(art: string, place: number[], size: number) => string} */
  const on = (art, [x, y], size) =>
    `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})">${art}</g>`;
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const arrow = from === to ? "" : on(`<g transform="rotate(${turn} 50 50)">${ICONS.onward}</g>`, from, side / 2.6);
  const cross = end === null ? on(ICONS.off, to, square) : "";
  const picture = sprite(ground + lines + arrow + on(sprites[name], to, Math.max(0.8 * square, side / 2.6)) + cross);
  picture.setAttribute("viewBox", `${middle[0] - side / 2} ${middle[1] - side / 2} ${side} ${side}`);
  return picture;
}

/** @param {Errand[]} errands */
const itemsOf = (errands) =>
  errands
    .filter(({ words }) => words)
    .map((errand) => make("li", {}, pictureOf(errand), make("span", {}, errand.words)));

/** @param {State} state */
export function drawRealPieces({ game, due }) {
  const errands = (hasRealPieces() && game?.errands) || [];
  const before = (hasRealPieces() && game?.errands_before) || [];
  fill($("errands"), [told.look?.key, errands], () => itemsOf(errands));
  fill($("errands-before"), [told.look?.key, before], () =>
    before.length ? [make("li", {}, msg("First, if you have not done it yet:")), ...itemsOf(before)] : [],
  );
  const seats = game?.seats ?? [];
  const facing = seats.find((seat) => (seat.turn || seat.won) && !seat.level);
  const side = onlyPerson()?.side ?? (due !== "hand" && facing?.side);
  if (side) document.body.dataset.facing = side;
}
