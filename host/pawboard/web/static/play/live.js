// Catches up with the live table. Each new action is acted out in turn, and only then is the next question shown.

import { showNote } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { replayOnShow } from "../library/on-show.js";
import { hasSensors } from "../net/roles.js";
import * as told from "../net/told.js";
import { hasRealPieces, showsLights } from "../set-up/way.js";
import { actOut, endHurry, hideBanner, hurry, pause } from "./acting.js";
import { catchUpWith, isActing, shown, startActing, stopActing } from "./caught-up.js";
import { drawControls, drawDice } from "./controls.js";
import { hideEnding, showEnding } from "./ending.js";
import { followGame, learn } from "./lessons.js";
import { clearRefusal, forgetMove, offerMoves } from "./move.js";
import { nudgeFor } from "./nudge.js";
import { drawSeats } from "./seats.js";
import { drawSettled } from "./settled.js";
import { buzz, sound, soundLike } from "./sound.js";
import { board } from "./table-board.js";

/** @import { State, Step } from "../contract.js" */

/** @type {number | null} */
let tunesHeard = null;

const TUMBLE_MS = 600;
const MOST_BEHIND = 4; // actions; if the page lags further, it stops acting

/**
 * How many actions a state is ahead of the one on show. Null if they are not of the same game.
 * @param {State} state
 */
function actionsAhead({ game }) {
  const before = shown?.game;
  return game && before && game.tags.Id === before.tags.Id ? game.count - before.count : null;
}

const canAct = () => !hasSensors() && !showsLights() && !hasRealPieces();

/** @param {State} state */
function stepsToAct(state) {
  const steps = state.game?.steps ?? [];
  const missed = actionsAhead(state) ?? 0;
  return canAct() && missed > 0 && missed <= steps.length ? steps.slice(-missed) : [];
}

/** @param {Step} step */
async function actStep({ call, position, by_chance: byChance, effects, lessons }) {
  const hasItsOwnLines = effects.some(({ kind }) => kind === "banner");
  showNote(hasItsOwnLines ? "" : call);
  drawDice(told.look, position, byChance);
  if (byChance && !effects.some((effect) => effect.kind === "banner" && effect.manner === "card")) {
    sound("pop");
    await pause(TUMBLE_MS);
  }
  const walks = effects.flatMap((effect) => (effect.kind === "walk" ? [effect.path] : []));
  if (walks.length) board.drawArrows({ last: walks });
  for (const [at, effect] of effects.entries()) await actOut(effect, effects[at + 1]);
  board.pieces.draw(told.look, position.pieces);
  board.drawSquares(position.labels, { alarm: position.alarms });
  if (!position.over) drawSeats(told.look, position.seats);
  learn(lessons);
}

/**
 * @param {Step[]} steps
 * @param {State} state  the one that they lead to
 */
async function act(steps, state) {
  startActing();
  board.drawSquares(shown?.game?.labels ?? []);
  drawControls("", []);
  nudgeFor("");
  document.body.dataset.stage = "show";
  for (const step of steps) if (!replayOnShow) await actStep(step);
  stopActing();
  endHurry();
  arrive(state);
  redraw();
}

/** @param {State} state */
function arrive(state) {
  const { game } = state;
  if (state.stamp !== shown?.stamp) {
    clearRefusal();
    forgetMove();
    if ((actionsAhead(state) ?? 0) <= 0) hideBanner();
    followGame(shown?.due === "choose", game?.over || (actionsAhead(state) ?? 0) <= 0);
    const unacted = hasRealPieces() && !game?.over ? Math.max(0, actionsAhead(state) ?? 0) : 0;
    if (unacted)
      learn(
        known(game)
          .steps.slice(-unacted)
          .flatMap((step) => step.lessons),
      );
    const hasJustEnded = game?.over && actionsAhead(state) !== null && !shown?.game?.over;
    if (hasJustEnded) showEnding(known(told.look), game.seats);
    if (!game?.over) hideEnding();
  }
  const moves = game?.moves ?? [];
  // With sensors a hand makes the moves. Only a square that answers a question can be clicked.
  const answers = game?.choices.length ? moves.filter(({ path }) => path.length === 1) : [];
  offerMoves(hasSensors() ? answers : moves);
  catchUpWith(state);
}

/** @param {boolean} canPlay */
export function drawLive(canPlay) {
  const state = known(told.state);
  const [tunes, tune] = state.tune;
  const isNew = tunesHeard !== null && tunes !== tunesHeard;
  if (isNew && showsLights()) buzz(known(told.hello).tunes[tune]);
  else if (isNew && !canAct()) soundLike(tune);
  tunesHeard = tunes;
  if (isActing) {
    if ((actionsAhead(state) ?? Infinity) > MOST_BEHIND) hurry();
    return;
  }
  const steps = stepsToAct(state);
  if (steps.length) return void act(steps, state);
  arrive(state);
  drawSettled(state, canPlay);
}
