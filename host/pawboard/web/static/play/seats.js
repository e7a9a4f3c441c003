// The score panel: each seat's pile, and at the end its place and how its score came about.

import { $, fill, make, sprite } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import * as told from "../net/told.js";
import { LEVELS } from "../set-up/forms.js";
import { presenceOf } from "./far.js";

/** @import { Look, Seat } from "../contract.js" */

const HIGHEST_PILE = 20;

/** @param {number} value */
const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @type {(look: Look, seat: Seat) => HTMLElement | undefined} */
function pileOf({ sprites }, { pile }) {
  if (!pile) return undefined;
  const [name, count] = pile;
  const things = Array.from({ length: Math.max(0, Math.min(count, HIGHEST_PILE)) }, () =>
    make("i", {}, sprite(sprites[name])),
  );
  const heap = make("span", { className: "heap" }, ...things);
  return make("span", { className: "pile", ariaHidden: "true" }, heap, make("b", {}, String(count).replace("-", "−")));
}

/** @type {(look: Look, seat: Seat) => HTMLElement | undefined} */
function sumOf({ sprites }, { sum, sum_sprites: pictures = [] }) {
  const parts = sum?.map(([what, value], at) => {
    const words = make("span", { className: pictures[at] ? "unseen" : "" }, `${what} `);
    const className = value < 0 ? "loss" : "";
    return make(
      "span",
      { className, title: what },
      pictures[at] && sprite(sprites[pictures[at]]),
      words,
      `${signed(value)} `,
    );
  });
  return parts && make("small", { className: "sum" }, ...parts);
}

/** @type {(look: Look, seat: Seat, at: number) => HTMLElement} */
function tile(look, seat, at) {
  const { name, level, rank, won } = seat;
  const heading = make(
    "b",
    { className: "name" },
    (rank ? `${rank}. ` : "") + (won ? msg("{name} wins", { name }) : name),
  );
  heading.style.setProperty("--letters", String(heading.textContent.length));
  const computer = level && msg("computer, {level}", { level: LEVELS[level] ?? level });
  const facts = [...seat.facts, computer].filter(Boolean).join(" · ");
  const badges = [...(seat.badges ?? []).map((badge) => sprite(look.sprites[badge])), level && icon("robot")];
  const presence = presenceOf(at + 1);
  const item = make(
    "li",
    { className: won ? "won" : "", ariaCurrent: String(seat.turn) },
    make("span", { className: "face" }, sprite(look.sprites[seat.sprite]), won && icon("crown")),
    heading,
    make("small", { className: seat.pile ? "facts unseen" : "facts" }, facts),
    pileOf(look, seat),
    sumOf(look, seat) ?? make("span", { className: "badges" }, ...badges, presence && make("small", {}, presence)),
  );
  item.dataset.seat = String(at + 1);
  return item;
}

/** @type {(look: Look | null, seats: Seat[]) => void} */
export function drawSeats(look, seats) {
  fill($("seats"), [look?.key, seats, told.state?.here, told.state?.away], () => {
    const tiles = seats.map((seat, at) => ({ rank: seat.rank ?? 0, element: tile(known(look), seat, at) }));
    const isFinal = seats.some((seat) => seat.sum);
    $("seats").className = isFinal ? "final" : `of-${seats.length}`;
    document.body.style.setProperty("--seat-rows", String(isFinal ? seats.length : Math.ceil(seats.length / 3)));
    return tiles.sort((one, other) => one.rank - other.rank).map(({ element }) => element);
  });
}
