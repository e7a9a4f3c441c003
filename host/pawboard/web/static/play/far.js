// Players who are far away: their requests, who is there, and telling one that it is their turn.

import { $, fill, make } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { replayOnShow } from "../library/on-show.js";
import { isFar, isOwnTurn } from "../net/roles.js";
import * as told from "../net/told.js";
import { sendOrder } from "./moves.js";
import { sound } from "./sound.js";

/** @import { SeatRequest, State } from "../contract.js" */

let wasOwnTurn = false; // the player has been told that it is their turn

/** @param {SeatRequest} request */
function toAnswer({ number, words }) {
  /** @type {(accepts: boolean, label: string) => HTMLElement} */
  const answer = (accepts, label) =>
    make("button", { onclick: () => sendOrder({ do: "answer", number, accepts }) }, label);
  return make(
    "div",
    { className: "row" },
    make("p", {}, words),
    answer(true, msg("Accept")),
    answer(false, msg("Decline")),
  );
}

/** @param {SeatRequest} request */
const ownRequest = ({ is_declined: isDeclined }) =>
  make("p", {}, isDeclined ? msg("The table has said no.") : msg("You have asked the table. Wait for its answer."));

/**
 * For a seat's tile.
 * @param {number} seat
 */
export function presenceOf(seat) {
  if (!told.state || replayOnShow) return "";
  const { here, away } = told.state;
  if (seat === told.hello?.seat) return msg("you");
  if (here.some((role) => role === `seat${seat}`)) return msg("online");
  return away.some((role) => role === `seat${seat}`) ? msg("away") : "";
}

/** @param {State} state */
function tellOfTheTurn({ game, due }) {
  const isDue = isOwnTurn() && ["choose", "roll", "dice"].includes(due);
  document.title = isDue ? msg("Your turn! Pawboard") : "Pawboard";
  if (isDue && !wasOwnTurn) {
    sound("news");
    if (document.hidden && window.Notification?.permission === "granted") notify(game?.standing ?? "");
  }
  wasOwnTurn = isDue || (wasOwnTurn && isOwnTurn());
}

/** @param {string} body */
function notify(body) {
  try {
    new Notification(msg("Your turn! Pawboard"), { body, tag: "turn" });
  } catch {
    // a phone allows them only from a service worker; the tab's title still says it
  }
}

// Without permission, trying shows nothing. It only tells whether a page may make one at all, which on a phone it may not.
const mayOfferToNotify = (() => {
  try {
    return Notification.permission === "default" && Boolean(new Notification(""));
  } catch {
    return false;
  }
})();

/** @param {State} state */
export function drawFar(state) {
  const { seat, role } = known(told.hello);
  const requests = role === "play" ? state.requests.filter((request) => !request.is_declined) : state.requests;
  fill($("requests"), requests, () => requests.map(role === "play" ? toAnswer : ownRequest));
  $("from-afar").hidden = !isFar();
  if (!isFar()) return;
  const name = state.game?.seats[seat - 1]?.name;
  const who = name ? msg("You play {name}.", { name }) : msg("You have no seat in this game, so you are watching.");
  const table = state.here.includes("play") ? msg("Someone is at the table.") : msg("The table's page is closed.");
  $("whose-link").textContent = `${who} ${table}`;
  $("notify").hidden = !mayOfferToNotify || Notification.permission !== "default";
  $("notify").onclick = () => Notification.requestPermission().then(() => drawFar(known(told.state)));
  tellOfTheTurn(state);
}
