// The score panel, with the end cards, and at the end how each score came about.

import { $, fill, make, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import * as told from "../net/told.js";
import { LEVELS } from "../set-up/forms.js";
import { presenceOf } from "./far.js";

/** @import { Look, Seat } from "../contract.js" */

/** @type {boolean[]} */
let cardsUp = [];

/** @param {number} value */
const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/**
 * A card that was not on show before is seen to turn over.
 * @param {Seat} seat
 * @param {number} at
 */
function endCard({ card }, at) {
  if (!card?.length) return null;
  const [name, value] = card;
  const className = `card${value < 0 ? " loss" : ""}${cardsUp[at] ? "" : " turning"}`;
  return make("span", { className }, name, make("b", {}, signed(value)));
}

/**
 * @param {Look} look
 * @param {Seat} seat
 * @param {number} at
 */
function tile(look, seat, at) {
  const { name, level } = seat;
  const heading = (seat.rank ? `${seat.rank}. ` : "") + (seat.won ? msg("{name} wins", { name }) : name);
  const computer = level ? [msg("computer, {level}", { level: LEVELS[level] ?? level })] : [];
  const facts = [...seat.facts, ...computer, presenceOf(at + 1)].filter(Boolean).join(" · ");
  const parts = seat.sum?.map(([what, value]) => `${what} ${signed(value)}`);
  const sum = parts && make("small", { className: "sum" }, parts.join(", "));
  const item = make(
    "li",
    { className: seat.won ? "won" : "", ariaCurrent: String(seat.turn) },
    sprite(look.sprites[seat.sprite]),
    make("span", { className: "who" }, make("b", {}, heading), make("small", {}, facts), sum),
    endCard(seat, at),
  );
  item.dataset.seat = String(at + 1);
  return item;
}

/**
 * @param {Look | null} look
 * @param {Seat[]} seats
 */
export function drawSeats(look, seats) {
  fill($("seats"), [look?.key, seats, told.state?.here, told.state?.away], () => {
    const tiles = seats.map((seat, at) => ({ rank: seat.rank ?? 0, element: tile(known(look), seat, at) }));
    cardsUp = seats.map((seat) => Boolean(seat.card?.length));
    $("seats").className = seats.some((seat) => seat.sum) ? "final" : `of-${seats.length}`;
    return tiles.sort((one, other) => one.rank - other.rank).map(({ element }) => element);
  });
}
