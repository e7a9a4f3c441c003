// What follows from the session's news: who this page is, and what the table is doing.

import { known } from "../common/known.js";
import { hello, look, state } from "./told.js";

// The seat of the one person who plays against computers, if that is how it is.
export function onlyPerson() {
  const people = state?.game?.seats.filter((seat) => !seat.level) ?? [];
  return people.length === 1 ? people[0] : null;
}

// Whether this page may answer what the game asks now: the table's always, and a seat's in its own turn.
export function isOwnTurn() {
  const seat = state?.game?.seats[(hello?.seat ?? 0) - 1];
  return hello?.role === "play" || Boolean(seat?.turn && !seat.level);
}

// Whether this page has come by a far player's link, with a seat or without.
export const isFar = () => Boolean(hello?.seat) || hello?.role === "unseated";
export const isTheTable = () => hello?.role === "play";

// Whether the game in play is on a board of any shape. Sensors know only the grid, so they then rest.
export const isShaped = () => Boolean(state?.game && look && !look.is_grid);
export const hasSensors = () => Boolean(hello?.sensors) && !isShaped();

export const inMenu = () => ["menu", "test"].includes(known(state).due);

// With no game yet, the page offers its own dialog in place of the board's menu.
export const asksForAGame = () => state?.due === "menu" && !state.game && !hello?.build;
