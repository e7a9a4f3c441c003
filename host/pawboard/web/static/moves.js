// What a person does at the live table: presses and drags on the squares, and the orders that they lead to.

import { hurry } from "./acting.js";
import { middleOf } from "./board.js";
import { touch } from "./build.js";
import { doubtAbout } from "./coach.js";
import { reopen } from "./dialogs.js";
import { $, buttons, reasonOf } from "./dom.js";
import { moveOn } from "./lessons.js";
import { order, Stale } from "./link.js";
import { grabLoose, touchLoose } from "./loose.js";
import { newGame } from "./new-game.js";
import { canStart, endOf, marksOf, movesToTellApart, pressSquare, startsFor, stepBack } from "./picking.js";
import { pieceOn, put } from "./pieces.js";
import { play } from "./sound.js";
import { asksForAGame, hasRealPieces, inMenu, isOwnTurn, known, page, redraw, showsLights } from "./state.js";
import { msg, sentence } from "./words.js";

/** @import { Drag } from "./board.js" */
/** @import { Order } from "./contract.js" */

/**
 * @param {string} words
 * @param {number[]} cells
 */
function refuse(words, cells = []) {
  page.refusal = { words, cells };
  play(known(page.hello).tunes.no);
  redraw();
}

/** @param {Order} given */
export function sendOrder(given, stamp = known(page.shown ?? page.state).stamp) {
  page.refusal = null;
  if (given.do === "act" || given.do === "pop") moveOn();
  order(given, stamp).catch((error) => {
    page.sentFor = "";
    page.picking.path = [];
    if (error instanceof Stale) redraw();
    else refuse(reasonOf(error));
  });
}

/** @param {string} action */
export function makeMove(action) {
  const { stamp } = known(page.shown);
  if (page.sentFor === stamp) return;
  const doubt = doubtAbout(action);
  if (doubt) {
    page.refusal = { words: doubt, cells: [] };
    if (!movesToTellApart(page.picking).length) stepBack(page.picking);
    return redraw();
  }
  page.sentFor = stamp;
  sendOrder({ do: "act", action });
}

function undo() {
  const { game, stamp } = known(page.state);
  page.refusal = null;
  if (!page.acting && !page.sentFor && stepBack(page.picking)) redraw();
  else if (game?.over && !page.hello?.seat) reopen();
  else sendOrder({ do: "undo" }, stamp);
}

/**
 * False if the square is refused.
 * @param {number} cell
 */
export function pick(cell) {
  const starts = hasRealPieces() && !page.picking.path.length ? startsFor(page.picking, cell) : [];
  if (starts.length && !canStart(page.picking, cell)) {
    if (starts.length > 1) {
      refuse(sentence(msg("more than one piece can go there, so press the piece first")));
      return false;
    }
    page.picking.path = starts;
  }
  const path = [...page.picking.path];
  const result = pressSquare(page.picking, cell);
  page.refusal = null;
  if (typeof result === "object") makeMove(result.action);
  if (result) redraw();
  else sayWhyNot(path, cell);
  return Boolean(result);
}

/**
 * @param {number[]} path
 * @param {number} cell
 */
function sayWhyNot(path, cell) {
  order({ do: "why", path, cell }, known(page.shown).stamp).then(
    ({ words, cells }) => refuse(sentence(words), cells),
    () => {},
  );
}

const canPress = () => isOwnTurn() && page.state && !page.replay;

/** @param {number} cell */
const isTarget = (cell) => marksOf(page.picking).target.includes(cell);

/**
 * A tap where the computer's piece has been put down says that its move is made.
 * @param {number} cell
 */
const isLanding = (cell) =>
  page.shown?.due === "hand" && page.shown.game?.steps.at(-1)?.errands.some(({ end }) => end === cell);

/** @type {(cell: number, hasSheet: boolean, hasSensors: boolean) => void} */
function pressOnABuild(cell, hasSheet, hasSensors) {
  if (hasSheet) touch(...middleOf(cell));
  else if (hasSensors) touchLoose(cell);
}

/** @param {number} cell */
export function press(cell) {
  if (!canPress()) return;
  const { sensors, build } = known(page.hello);
  if (build) pressOnABuild(cell, build.keys.length > 0, sensors);
  else if (asksForAGame() && !showsLights()) newGame();
  else if (showsLights() && (inMenu() || !sensors)) sendOrder({ do: "key", number: cell });
  else if (sensors && !isTarget(cell)) touchLoose(cell);
  else if (page.acting) hurry();
  else if (isLanding(cell)) sendOrder({ do: "pop" });
  else if (["choose", "roll"].includes(known(page.shown).due) && !page.sentFor) pick(cell);
}

/**
 * @param {number} cell
 * @returns {Drag | null}
 */
export function grab(cell) {
  const { picking } = page;
  if (!canPress() || inMenu()) return null;
  if (known(page.hello).sensors) return grabLoose(cell);
  if (page.acting || showsLights() || page.sentFor || hasRealPieces()) return null;
  if (picking.path.length < 2 && canStart(picking, cell)) picking.path = [cell];
  const piece = pieceOn(cell);
  if (!piece) return null;
  const isChosen = cell === endOf(picking.path);
  piece.element.classList.add("held");
  redraw();
  return {
    move: ({ x, y }) => put(piece.element, x, y),
    drop(place) {
      piece.element.classList.remove("held");
      const hasMoved = place.cell >= 0 && place.cell !== cell;
      const isTaken = hasMoved && pick(isChosen || isTarget(place.cell) ? place.cell : cell);
      if (hasMoved && !isTaken && picking.path.length === 1) picking.path = []; // it has fallen back to its square
      redraw();
    },
  };
}

export function startMoves() {
  $("undo").onclick = undo;
  $("hint").onclick = () => {
    page.picking.path = [];
    sendOrder({ do: "hint" });
  };
  for (const button of buttons("[data-press]")) {
    button.onclick = () => sendOrder({ do: "press", press: known(button.dataset.press) });
  }
}
