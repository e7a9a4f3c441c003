// Just the popper, for a boxed game: the turn passes round, and the last rolls are listed.

import { $, fieldOf, fill, make, reasonOf, sprite } from "../common/dom.js";
import { unlessDoubled } from "../common/double-taps.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { msg, plural } from "../common/words.js";
import { order } from "../net/link.js";
import * as told from "../net/told.js";
import { choice, submitting } from "../set-up/forms.js";
import { keep, recall } from "../set-up/settings.js";
import { sound } from "./sound.js";
import { speak } from "./voice.js";

/**
 * @typedef {object} Dice
 * @property {string} kind  "fish", or how many ordinary dice
 * @property {number} players
 * @property {string[]} names
 * @property {Array<{ player: number, faces: number[] }>} rolls  the last few, the newest first
 * @property {number} count  of all rolls
 * @property {number} next  the player whose turn it is, from 0
 */

/** @type {Dice} */
let dice = { kind: "1", players: 2, names: [], rolls: [], count: 0, next: 0 };

const ROLLS_LISTED = 12;
const MOST_PLAYERS = 6;
const FISH = "fish";

const hasFish = () => dice.kind === FISH;
const save = () => keep("dice", JSON.stringify(dice));

/** @param {number} player  from 0 */
const nameOf = (player) => dice.names[player]?.trim() || msg("Player {number}", { number: player + 1 });

/** @param {number} face */
function drawingOf(face) {
  const { palettes, die_faces: faces } = known(told.hello);
  return sprite((hasFish() ? palettes[told.state?.palette ?? "standard"].fish_dice : faces)[face - 1]);
}

/** @param {number[]} faces */
function inWords(faces) {
  const colours = told.state?.palette === "standard" ? [msg("green"), msg("yellow")] : [msg("blue"), msg("orange")];
  if (hasFish()) return faces.map((face) => colours[face - 1]).join(", ");
  return faces.length > 1 ? `${faces.join(" + ")} = ${faces.reduce((sum, face) => sum + face)}` : String(faces[0]);
}

/** @param {{ player: number, faces: number[] }} roll */
const rollInWords = ({ player, faces }) => msg("{name}: {dice}", { name: nameOf(player), dice: inWords(faces) });

/** @param {number} player */
async function roll(player) {
  const count = /** @type {1 | 2 | 3} */ (hasFish() ? 3 : Number(dice.kind));
  const faces = await order({ do: "roll", count, faces: hasFish() ? 2 : 6 }, "");
  dice.rolls = [{ player, faces }, ...dice.rolls].slice(0, ROLLS_LISTED);
  dice.count += 1;
  dice.next = (player + 1) % dice.players;
  save();
  sound("pop");
  speak(rollInWords(dice.rolls[0]));
  redraw();
}

/** @param {number} player */
const rollFor = (player) =>
  unlessDoubled(() => roll(player).catch((error) => ($("last-roll").textContent = reasonOf(error))));

export function drawJustDice() {
  const { rolls, players, count, next } = dice;
  $("roller").textContent = msg("{name}, press the popper.", { name: nameOf(next) });
  $("last-roll").textContent = rolls.length ? rollInWords(rolls[0]) : "";
  $("big-popper").onclick = rollFor(next);
  $("skip").hidden = players < 2;
  $("roll-again").hidden = !rolls.length || players < 2;
  $("roll-again").textContent = rolls.length ? msg("{name} rolls again", { name: nameOf(rolls[0].player) }) : "";
  $("roll-again").onclick = rollFor(rolls[0]?.player ?? 0);
  const shown = rolls[0]?.faces ?? Array(hasFish() ? 3 : Number(dice.kind)).fill(1);
  fill($("big-dice"), [count, shown, dice.kind], () =>
    shown.map((face) => make("span", { className: "die" }, drawingOf(face))),
  );
  fill($("rolls"), [count, rolls, dice.names], () =>
    rolls.map((one) => make("li", {}, make("span", {}, rollInWords(one)), ...one.faces.map(drawingOf))),
  );
}

export function diceForm() {
  const chosen = { ...dice, names: [...dice.names], rolls: [], next: 0 };
  const names = make("div", { className: "stack" });
  /** @param {number} at */
  const nameField = (at) => {
    const label = msg("Player {number}", { number: at + 1 });
    const field = make("input", { type: "text", placeholder: label, ariaLabel: label, maxLength: 20 });
    field.value = chosen.names[at] ?? "";
    field.oninput = () => void (chosen.names[at] = field.value);
    return field;
  };
  const drawNames = () => names.replaceChildren(...Array.from({ length: chosen.players }, (_, at) => nameField(at)));
  const ordinary = [1, 2, 3].map((count) => [
    `${count}`,
    plural("{count} ordinary die", "{count} ordinary dice", { count }),
  ]);
  const kind = choice([[FISH, msg("Three fish dice")], ...ordinary], chosen.kind, { name: "dice" });
  kind.onchange = () => void (chosen.kind = kind.value);
  const counts = Array.from({ length: MOST_PLAYERS }, (_, at) => Array(2).fill(String(at + 1)));
  const players = choice(counts, String(chosen.players), { name: "players" });
  players.onchange = (event) => {
    chosen.players = Number(fieldOf(event).value);
    drawNames();
  };
  const start = async () => {
    dice = chosen;
    save();
    redraw();
  };
  drawNames();
  const rows = [make("label", {}, msg("Dice"), kind), make("label", {}, msg("How many play?"), players), names];
  return submitting(msg("Start"), start, ...rows);
}

export function startJustDice() {
  $("skip").onclick = () => {
    dice.next = (dice.next + 1) % dice.players;
    save();
    redraw();
  };
  Object.assign(dice, JSON.parse(recall("dice") ?? "{}"));
}
