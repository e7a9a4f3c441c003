// What a person does at the live table: presses and drags on the squares, and the orders that they lead to.

import { put } from "../board/geometry.js";
import { $, buttons, reasonOf } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { msg, sentence } from "../common/words.js";
import { replayOnShow } from "../library/on-show.js";
import { order, Stale } from "../net/link.js";
import { asksForAGame, hasSensors, inMenu, isOwnTurn } from "../net/roles.js";
import * as told from "../net/told.js";
import { newGame } from "../set-up/new-game.js";
import { hasRealPieces, showsLights } from "../set-up/way.js";
import { hurry } from "./acting.js";
import { touch } from "./build.js";
import { isActing, shown } from "./caught-up.js";
import { doubtAbout } from "./coach.js";
import { reopen } from "./dialogs.js";
import { moveOn } from "./lessons.js";
import { grabLoose, touchLoose } from "./loose.js";
import { clearRefusal, forgetMove, markSent, picking, sentFor, showRefusal } from "./move.js";
import { canStart, endOf, marksOf, movesToTellApart, pressSquare, startsFor, stepBack } from "./picking.js";
import { sound } from "./sound.js";
import { board } from "./table-board.js";

/** @import { Drag } from "../board/board.js" */
/** @import { Order, PressOrder } from "../contract.js" */

/**
 * @param {string} words
 * @param {number[]} cells
 */
function refuse(words, cells = []) {
  showRefusal(words, cells);
  sound("no");
  redraw();
}

/** @param {Order} given */
export function sendOrder(given, stamp = known(shown ?? told.state).stamp) {
  clearRefusal();
  if (given.do === "act" || given.do === "pop") moveOn();
  order(given, stamp).catch((error) => {
    forgetMove();
    if (error instanceof Stale) redraw();
    else refuse(reasonOf(error));
  });
}

/** @param {string} action */
export function makeMove(action) {
  const { stamp } = known(shown);
  if (sentFor === stamp) return;
  const doubt = doubtAbout(action);
  if (doubt) {
    showRefusal(doubt, []);
    if (!movesToTellApart(picking).length) stepBack(picking);
    return redraw();
  }
  markSent(stamp);
  sendOrder({ do: "act", action });
}

function undo() {
  const { game, stamp } = known(told.state);
  clearRefusal();
  if (!isActing && !sentFor && stepBack(picking)) redraw();
  else if (game?.over && !told.hello?.seat) reopen();
  else sendOrder({ do: "undo" }, stamp);
}

/**
 * False if the square is refused.
 * @param {number} cell
 */
export function pick(cell) {
  const starts = hasRealPieces() && !picking.path.length ? startsFor(picking, cell) : [];
  if (starts.length && !canStart(picking, cell)) {
    if (starts.length > 1) {
      refuse(sentence(msg("more than one piece can go there, so press the piece first")));
      return false;
    }
    picking.path = starts;
  }
  const path = [...picking.path];
  const result = pressSquare(picking, cell);
  clearRefusal();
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
  order({ do: "why", path, cell }, known(shown).stamp).then(
    ({ words, cells }) => refuse(sentence(words), cells),
    () => {},
  );
}

const canPress = () => isOwnTurn() && told.state && !replayOnShow;

/** @param {number} cell */
const isTarget = (cell) => marksOf(picking).target.includes(cell);

/**
 * A tap where the computer's piece has been put down says that its move is made.
 * @param {number} cell
 */
const isLanding = (cell) => shown?.due === "hand" && shown.game?.steps.at(-1)?.errands.some(({ end }) => end === cell);

/** @type {(cell: number, hasSheet: boolean) => void} */
function pressOnABuild(cell, hasSheet) {
  if (hasSheet) touch(...board.middleOf(cell));
  else if (hasSensors()) touchLoose(cell);
}

/** @param {number} cell */
export function press(cell) {
  if (!canPress()) return;
  const [sensors, { build }] = [hasSensors(), known(told.hello)];
  if (build && !told.state?.is_shaped) pressOnABuild(cell, build.keys.length > 0);
  else if (asksForAGame() && !showsLights()) newGame();
  else if (showsLights() && (inMenu() || !sensors)) sendOrder({ do: "key", number: cell });
  else if (sensors && !isTarget(cell)) touchLoose(cell);
  else if (isActing) hurry();
  else if (isLanding(cell)) sendOrder({ do: "pop" });
  else if (["choose", "roll"].includes(known(shown).due) && !sentFor) pick(cell);
}

/**
 * @param {number} cell
 * @returns {Drag | null}
 */
export function grab(cell) {
  if (!canPress() || inMenu()) return null;
  if (hasSensors()) return grabLoose(cell);
  if (isActing || showsLights() || sentFor || hasRealPieces()) return null;
  if (picking.path.length < 2 && canStart(picking, cell)) picking.path = [cell];
  const piece = board.pieces.on(cell);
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
    picking.path = [];
    sendOrder({ do: "hint" });
  };
  for (const button of buttons("[data-press]")) {
    button.onclick = () => sendOrder({ do: "press", press: /** @type {PressOrder["press"]} */ (button.dataset.press) });
  }
}
