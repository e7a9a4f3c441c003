// The ways of playing: on the screen, with real pieces on a tablet, beside a real board, or with just the popper.

import { $, make, openDialog, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { msg } from "../common/words.js";
import { replayOnShow } from "../library/on-show.js";
import { order } from "../net/link.js";
import { isTheTable } from "../net/roles.js";
import * as told from "../net/told.js";
import { diceForm } from "../play/just-dice.js";
import { printRow, scaleRow } from "./scale.js";
import { keep, recall, settings } from "./settings.js";
import { setWay, wayInUse } from "./way.js";

/** @import { Tags, Way } from "../contract.js" */

/** @type {object | null} */
let wayToldAfter = null; // the greeting after which the session was told the way

/** @type {(x: number, y: number, size: number) => string} */
const board = (x, y, size) =>
  `<rect x="${x}" y="${y}" width="${size}" height="${size}" fill="#e4d8bf" stroke="#3a2a22" stroke-width="2"/>` +
  [0, 2, 5, 7, 8, 10, 13, 15]
    .map((cell) => [x + ((cell % 4) * size) / 4, y + (Math.floor(cell / 4) * size) / 4])
    .map(([left, top]) => `<rect x="${left}" y="${top}" width="${size / 4}" height="${size / 4}" fill="#2c3b4d"/>`)
    .join("");

/** @type {(x: number, y: number, width: number, height: number) => string} */
const device = (x, y, width, height) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" fill="#fff" stroke="#555" stroke-width="5"/>`;

/** @type {(x: number, y: number, colour: string) => string} */
const pawn = (x, y, colour) =>
  `<path d="M${x - 10} ${y}l6 -20a8 8 0 1 1 8 0l6 20z" fill="${colour}" stroke="#2b2230" stroke-width="2"/>`;

/** @type {(x: number, y: number, size: number) => string} */
const popper = (x, y, size) =>
  `<g transform="translate(${x} ${y}) scale(${size / 40})"><circle r="40" fill="#cfe8ff" stroke="#c9485b" stroke-width="9"/>` +
  `<rect x="-18" y="-18" width="36" height="36" rx="7" fill="#fff" stroke="#2b2230" stroke-width="3"/>` +
  `<circle cx="-8" cy="-8" r="4"/><circle r="4"/><circle cx="8" cy="8" r="4"/></g>`;

/** @type {Record<Way, { title: string, about: string, picture: string }>} */
const WAYS = {
  screen: {
    title: msg("On the screen"),
    about: msg("The board and the pieces are on the screen. You need nothing else."),
    picture: `${device(8, 10, 84, 68)}${board(24, 18, 52)}<path d="M30 92H70M50 78V92" stroke="#555" stroke-width="6"/>`,
  },
  tablet: {
    title: msg("The tablet is the board"),
    about: msg(
      "Lay it flat, and stand real pieces on it. Tap a piece's square and then its new one, and move the piece.",
    ),
    picture: `<g transform="matrix(1 0 -.15 .7 10 28)">${device(8, 4, 84, 84)}${board(16, 12, 68)}</g>${pawn(36, 56, "#3fba5f")}${pawn(64, 74, "#ffd23f")}`,
  },
  beside: {
    title: msg("Beside the board"),
    about: msg(
      "Play on a real board. The phone rolls, asks, keeps the score and says where each piece goes. It needs Pawboard's own printed board, or a photo of yours.",
    ),
    picture: `${board(2, 30, 56)}${pawn(24, 56, "#3fba5f")}${device(66, 26, 30, 60)}${popper(81, 56, 11)}`,
  },
  dice: {
    title: msg("Just the popper"),
    about: msg("Only dice, for any boxed game. No moves are entered."),
    picture: popper(50, 50, 42),
  },
};

const hasOneWay = () => Boolean(told.hello?.build || told.hello?.sensors || !isTheTable());

/** @param {boolean} isChosen  otherwise the page has only been opened */
const declare = (isChosen) => order({ do: "way", way: wayInUse, is_chosen: isChosen }, "").catch(() => {});

// The session forgets a page's way when its line drops, so it is told after each greeting.
export function tellWay() {
  if (!told.hello || told.hello === wayToldAfter) return;
  wayToldAfter = told.hello;
  if (hasOneWay()) setWay("screen");
  if (isTheTable()) declare(false);
}

/** @param {Way} way */
function choose(way) {
  setWay(way);
  keep("way", way);
  declare(true);
  redraw();
}

/**
 * The question, with a picture for each answer.
 * @param {() => void} onChange
 * @param {Tags} tags  of the game that a printed board would be for
 */
export function wayRows(onChange, tags) {
  if (hasOneWay()) return [];
  const buttons = /** @type {Way[]} */ (Object.keys(WAYS)).map((way) => {
    const onclick = () => {
      choose(way);
      onChange();
    };
    const { title, picture } = WAYS[way];
    return make("button", { value: way, ariaPressed: String(way === wayInUse), onclick }, sprite(picture), title);
  });
  return [
    make("h3", {}, msg("How do you want to play?")),
    make("div", { className: "ways" }, ...buttons),
    make("small", {}, WAYS[wayInUse].about),
    ...(wayInUse === "tablet" ? [scaleRow(tags)] : []),
    ...(wayInUse === "beside" ? [printRow(tags)] : []),
  ];
}

function changeWay() {
  const rows = wayRows(changeWay, told.state?.game?.tags ?? { Game: known(told.hello).games[0].name });
  const done = make("button", { className: "main", onclick: () => $("close").click() }, msg("Play on"));
  openDialog(msg("Way of playing"), ...rows, wayInUse === "dice" ? diceForm() : done);
}

export function drawWay() {
  const { state } = told;
  $("way").hidden = hasOneWay();
  const way = replayOnShow || (wayInUse !== "dice" && (!state?.game || settings.lights)) ? "screen" : wayInUse;
  document.body.dataset.way = way;
}

export function startWays() {
  const kept = recall("way") ?? "";
  if (Object.hasOwn(WAYS, kept)) setWay(/** @type {Way} */ (kept));
  $("way").onclick = changeWay;
}
