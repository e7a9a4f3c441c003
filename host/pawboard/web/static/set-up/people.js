// In a new game: the people who have played before, and each seat's help.

import { fieldOf, make, sprite } from "../common/dom.js";
import { msg, sentence } from "../common/words.js";
import { get } from "../net/link.js";
import * as told from "../net/told.js";
import { choice } from "./forms.js";

/** @import { Fair, Offer, Person, Tags } from "../contract.js" */

const TYPING_MS = 200;

/**
 * What the form holds. `players` has the seats' tags, and `tags` the game's options. `tapped` are the names that have
 * been seated by a tap, the latest last.
 * @typedef {{ game: Offer, seats: number, players: Tags, tags: Tags, tapped: string[], draw: (focus: string) => void }} Seating
 */

/** @param {Seating} form */
const seatsOf = ({ seats }) => Array.from({ length: seats }, (_, at) => at + 1);

/** @param {Seating} form */
export function stepsOf(form) {
  const given = (form.tags[form.game.head_start?.tag ?? ""] ?? "").split(" ");
  return seatsOf(form).map((seat) => Number(given[seat - 1] ?? 0));
}

/** @type {(form: Seating, steps: number[]) => void} */
export function setSteps({ game, tags }, steps) {
  if (game.head_start) tags[game.head_start.tag] = steps.some(Boolean) ? steps.join(" ") : "";
}

/**
 * With no seat free, the last game's players give way first, and then whoever was tapped longest ago.
 * @type {(form: Seating, person: Person) => number}
 */
function seatFor(form, { name, usual }) {
  const own = seatsOf(form).find((seat) => form.players[`Name${seat}`] === name);
  const free = seatsOf(form).filter((seat) => !form.players[`Name${seat}`]);
  /** @param {number} seat */
  const tappedAt = (seat) => form.tapped.lastIndexOf(form.players[`Name${seat}`]);
  const earliest = Math.min(...seatsOf(form).map(tappedAt));
  const open = free.length ? free : seatsOf(form).filter((seat) => tappedAt(seat) === earliest);
  const wanted = usual[form.game.name]?.seat;
  return own ?? (open.includes(wanted) ? wanted : open[0]);
}

/**
 * A tap seats a person where they usually sit, with their usual help. Another tap frees the seat.
 * @param {Seating} form
 * @param {Person} person
 * @param {number} at
 */
function personButton(form, person, at) {
  const seat = seatFor(form, person);
  const isSeated = form.players[`Name${seat}`] === person.name;
  const onclick = () => {
    const usual = isSeated ? null : person.usual[form.game.name];
    form.players[`Name${seat}`] = isSeated ? "" : person.name;
    form.players[`Computer${seat}`] = "";
    form.tapped.push(person.name);
    form.players[`Coach${seat}`] = usual?.coach ? "on" : "";
    setSteps(form, stepsOf(form).with(seat - 1, usual?.head_start ?? 0));
    form.draw(`#people [value="${at}"]`);
  };
  const shown = isSeated ? seat : (person.usual[form.game.name]?.seat ?? seat);
  const picture = sprite(form.game.seat_sprites[shown - 1] ?? "");
  return make(
    "button",
    { type: "button", value: String(at), ariaPressed: String(isSeated), onclick },
    picture,
    person.name,
  );
}

/** @type {(form: Seating, people: Person[]) => HTMLElement} */
export const peopleRow = (form, people) =>
  make("div", { id: "people", className: "row" }, ...people.map((person, at) => personButton(form, person, at)));

/** @type {(form: Seating, seat: number) => HTMLElement} */
function helpFor(form, seat) {
  const { game, players } = form;
  const coach = make("input", { type: "checkbox", name: `Coach${seat}`, checked: players[`Coach${seat}`] === "on" });
  coach.onchange = () => void (players[`Coach${seat}`] = coach.checked ? "on" : "");
  const words = [msg("no head start"), ...(game.head_start?.steps ?? [])];
  const options = words.map((text, step) => [String(step), sentence(text).slice(0, -1)]);
  const step = choice(options, String(stepsOf(form)[seat - 1]), {
    name: `head-start-${seat}`,
    ariaLabel: msg("Head start"),
  });
  step.onchange = (event) => setSteps(form, stepsOf(form).with(seat - 1, Number(fieldOf(event).value)));
  const name = make("b", {}, msg("Help for {name}", { name: players[`Name${seat}`] || game.seats[seat - 1] }));
  return make(
    "div",
    { className: "stack" },
    name,
    game.head_start && step,
    make("label", {}, coach, msg("A coach, who marks good moves with ✓ and risky ones with !")),
  );
}

/**
 * @param {Seating} form
 * @param {HTMLElement} place
 */
async function suggest(form, place) {
  await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
  if (!place.isConnected) return;
  const names = seatsOf(form).map((seat) =>
    form.players[`Computer${seat}`] ? "" : (form.players[`Name${seat}`] ?? ""),
  );
  /** @type {Fair} */
  const { steps, words } = await get("fair", { game: form.game.name, names: names.join("\n") });
  const onclick = () => {
    setSteps(form, steps);
    form.draw("#fair summary");
  };
  const isInUse = String(steps) === String(stepsOf(form));
  const use = make("button", { type: "button", disabled: isInUse, onclick }, isInUse ? msg("In use") : msg("Use it"));
  place.replaceChildren(...(words ? [make("small", {}, words), use] : []));
  const isTyping = document.activeElement instanceof HTMLInputElement;
  if (words && !isInUse && !isTyping && told.state?.game?.over) place.scrollIntoView({ block: "center" });
}

/**
 * It is made again whenever a name or a player has changed.
 * @param {Seating & { fairOpen: boolean }} form
 */
export function fairRows(form) {
  const suggestion = make("div", { id: "suggestion", className: "row" });
  suggest(form, suggestion).catch(() => {}); // the form works without it
  const people = seatsOf(form).filter((seat) => !form.players[`Computer${seat}`]);
  const isHelped = stepsOf(form).some(Boolean) || people.some((seat) => form.players[`Coach${seat}`]);
  const summary = make("summary", {}, msg("Make it fair: a head start or a coach"));
  const help = make("div", { className: "stack" }, ...seatsOf(form).map((seat) => helpFor(form, seat)));
  const details = make("details", { open: form.fairOpen || isHelped }, summary, help);
  summary.onclick = () => {
    form.fairOpen = !details.open;
    requestAnimationFrame(() => details.scrollIntoView({ block: "center" }));
  };
  return make("div", { id: "fair", className: "stack" }, suggestion, details);
}
