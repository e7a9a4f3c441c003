// The dialog for mapping the lights: one comes on, and the person taps its square.

import { GRID, laidOver, SIDE, UNITS } from "../board/geometry.js";
import { dialog, make, openDialog, settle, showInDialog, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { order } from "../net/link.js";
import { isShaped } from "../net/roles.js";
import * as told from "../net/told.js";
import * as steps from "./mapping-steps.js";

/** @import { Floor, Tags } from "../contract.js" */
/** @import { Mapping } from "./mapping-steps.js" */
/** @typedef {{ floor: Floor, tags: Tags }} ShapedBoard */

const ANY_STATE = ""; // these orders do not depend on the game

/** @type {Mapping[]} */
let history = [];
/** @type {ShapedBoard | null} */
let shaped = null; // the board that is being mapped, unless that is the grid
let isWaiting = false; // for the board to light what the question is about

const now = () => known(history.at(-1));

/** @param {number[]} bytes */
const shine = (bytes) => order({ do: "shine", bytes }, ANY_STATE);

/** @param {Mapping[]} states */
async function goTo(states) {
  if (isWaiting) return;
  isWaiting = true;
  try {
    await shine(steps.bytesToLight(known(states.at(-1))));
    history = states;
    if (dialog.open) draw();
  } catch (error) {
    showInDialog(error);
  }
  isWaiting = false;
}

/** @type {(words: string, next: Mapping, className?: string) => HTMLElement} */
const answer = (words, next, className = "") =>
  make("button", { className, onclick: () => goTo([...history, next]) }, words);

/** @param {Mapping} state */
function squaresOf(state) {
  const buttons = state.squares.map((light, square) => {
    const [row, column] = [Math.floor(square / SIDE), square % SIDE];
    const check = () => shine([light * state.width, light * state.width + 3]).catch(showInDialog);
    const onclick = () => (state.asks === "square" ? goTo([...history, steps.afterPlace(state, square)]) : check());
    const ariaLabel = shaped
      ? msg("Square {square}", { square })
      : msg("Row {row}, column {column}", { row: row + 1, column: column + 1 });
    const className = `${(row + column) % 2 ? "dark" : ""} ${light === steps.NO_LIGHT ? "" : "mapped"}`;
    const disabled = state.asks === "done" && light === steps.NO_LIGHT;
    const number = light === steps.NO_LIGHT ? "" : `${light + 1}`;
    return laidOver(make("button", { ariaLabel, className, disabled, onclick }, number), shaped?.floor ?? GRID, square);
  });
  const floor = shaped && sprite(shaped.floor.ground + shaped.floor.lines);
  floor?.setAttribute("viewBox", `0 0 ${UNITS} ${UNITS}`);
  return make("div", { id: "map-squares" }, floor, ...buttons);
}

/** @param {Mapping} state */
function save({ colours, squares, dome }) {
  const board = shaped && { tags: shaped.tags };
  const onclick = () => settle(order({ do: "map", colours, squares, dome, ...board }, ANY_STATE));
  return make("button", { className: "main", onclick }, msg("Save the map"));
}

/**
 * The question, and a button for each answer.
 * @param {Mapping} state
 * @returns {[string, HTMLElement[]]}
 */
function questionOf(state) {
  const [yes, no] = [msg("Yes"), msg("No")];
  if (state.asks === "colour") {
    const names = { r: msg("Red"), g: msg("Green"), b: msg("Blue"), "": msg("No light is on") };
    const left = Object.entries(names).filter(([colour]) => !colour || !state.colours.includes(colour));
    const asked = state.colours
      ? msg("Which colour is it now?")
      : msg("Look at your board. Which colour is the light?");
    return [asked, left.map(([colour, name]) => answer(name, steps.afterColour(state, colour)))];
  }
  if (state.asks === "white") {
    const answers = [answer(yes, steps.afterWhite(state, true)), answer(no, steps.afterWhite(state, false))];
    return [msg("Is the same light white now?"), answers];
  }
  if (state.asks === "search") {
    const answers = [answer(yes, steps.afterLooking(state, true)), answer(no, steps.afterLooking(state, false))];
    return [msg("Do you see any light on the board or in the dome now?"), answers];
  }
  if (state.asks === "square") {
    const answers = [
      answer(msg("None"), steps.afterPlace(state, "none")),
      answer(msg("The dome"), steps.afterPlace(state, "dome")),
      answer(msg("That was the last"), { ...state, asks: "done" }),
    ];
    return [msg("Tap the square that is lit. The top is the far edge.") + ` (${state.at + 1})`, answers];
  }
  if (state.asks === "dark") {
    return [msg("No light answers. Check their 5V and GND, and that the data goes in at the right end."), []];
  }
  const isEmpty = !state.dome.length && state.squares.every((light) => light === steps.NO_LIGHT);
  return [
    msg("To check a square, tap it: its light comes on. Back takes your answers back."),
    isEmpty ? [] : [save(state)],
  ];
}

function draw() {
  const state = now();
  const [asked, answers] = questionOf(state);
  const back = make("button", { disabled: history.length < 2, onclick: () => goTo(history.slice(0, -1)) }, msg("Back"));
  const focused = document.activeElement?.ariaLabel;
  openDialog(
    msg("Map the lights"),
    make("p", { id: "map-question", role: "status" }, asked),
    ...(["square", "done"].includes(state.asks) ? [squaresOf(state)] : []),
    make("div", { className: "row" }, ...answers, back),
  );
  [...dialog.querySelectorAll("button")].find(({ ariaLabel }) => focused && ariaLabel === focused)?.focus();
}

/** @param {ShapedBoard | null} board  a board of any shape, or null for the grid */
export function mapLights(board) {
  shaped = board;
  openDialog(msg("Map the lights"));
  dialog.addEventListener("close", () => shine([]).catch(() => {}), { once: true });
  goTo([steps.begun((board?.floor ?? GRID).places.length)]);
}

export const mapLightsInPlay = () =>
  mapLights(isShaped() ? { floor: known(told.look), tags: known(told.state?.game).tags } : null);
