// With real pieces: what a hand must do with them, and which way the words face.

import { $, fill, make, sprite } from "../common/dom.js";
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

/** @param {Errand[]} errands */
const itemsOf = (errands) =>
  errands
    .filter(({ words }) => words)
    .map((errand) => make("li", {}, sprite(known(told.look).sprites[errand.sprite]), errand.words));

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

export function startRealPieces() {
  $("check-board").onclick = () => {
    $("check-board").ariaPressed = String(document.body.classList.toggle("checking"));
  };
}
