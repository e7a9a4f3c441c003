// The score panel, with the end cards, and at the end how each score came about.

import { $, fill, make, sprite } from "./dom.js";

const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
let faceUp = [];

function card(seat, number) {
  if (!seat.card?.length) return null;
  const [name, value] = seat.card;
  const className = `card${value < 0 ? " loss" : ""}${faceUp[number] ? "" : " turning"}`;
  return make("span", { className }, name, make("b", {}, signed(value)));
}

function line(look, seat, number) {
  const name = (seat.rank ? `${seat.rank}. ` : "") + seat.name + (seat.won ? " wins" : "");
  const facts = [...seat.facts, ...(seat.level ? [`computer, ${seat.level}`] : [])].join(" · ");
  const sum =
    seat.sum &&
    make("small", { className: "sum" }, seat.sum.map(([what, value]) => `${what} ${signed(value)}`).join(", "));
  const item = make(
    "li",
    { className: seat.won ? "won" : "", ariaCurrent: seat.turn },
    sprite(look.sprites[seat.sprite]),
    make("span", { className: "who" }, make("b", {}, name), make("small", {}, facts), sum ?? null),
    card(seat, number),
  );
  item.dataset.seat = number + 1;
  return item;
}

export function drawSeats(look, seats) {
  fill($("seats"), [look?.key, seats], () => {
    const lines = seats.map((seat, number) => [seat.rank ?? 0, line(look, seat, number)]);
    faceUp = seats.map((seat) => Boolean(seat.card?.length));
    $("seats").className = seats.some((seat) => seat.sum) ? "final" : `of-${seats.length}`;
    return lines.sort(([one], [other]) => one - other).map(([, item]) => item);
  });
}
