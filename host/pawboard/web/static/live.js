// Catches up with the live table. Each new action is acted out in turn, and only then is the next question shown.

import { actOut, celebrate, hurry, pause } from "./acting.js";
import { drawArrows, drawSquares } from "./board.js";
import { drawControls, drawDice } from "./controls.js";
import { showNote } from "./dom.js";
import { learn, moveOn } from "./lessons.js";
import { drawPieces } from "./pieces.js";
import { drawSeats } from "./seats.js";
import { drawSettled } from "./settled.js";
import { play } from "./sound.js";
import { hasRealPieces, known, page, redraw, showsLights } from "./state.js";

/** @import { State, Step } from "./contract.js" */

const TUMBLE_MS = 600;
const MOST_BEHIND = 4; // actions; if the page lags further, it stops acting

/**
 * How many actions a state is ahead of the one on show. Null if they are not of the same game.
 * @param {State} state
 */
function actionsAhead({ game }) {
  const shown = page.shown?.game;
  return game && shown && game.tags.Id === shown.tags.Id ? game.count - shown.count : null;
}

/** @param {State} state */
function stepsToAct(state) {
  const steps = state.game?.steps ?? [];
  const missed = actionsAhead(state) ?? 0;
  const canAct = !known(page.hello).sensors && !showsLights() && !hasRealPieces();
  return canAct && missed > 0 && missed <= steps.length ? steps.slice(-missed) : [];
}

/** @param {Step} step */
async function actStep({ call, position, by_chance: byChance, effects, lessons }) {
  showNote(call);
  drawDice(page.look, position, byChance);
  if (byChance) await pause(TUMBLE_MS);
  const walks = effects.flatMap((effect) => (effect.kind === "walk" ? [effect.path] : []));
  if (walks.length) drawArrows({ last: walks });
  for (const effect of effects) await actOut(effect);
  drawPieces(page.look, position.pieces);
  drawSquares(position.labels, { alarm: position.alarms });
  if (!position.over) drawSeats(page.look, position.seats);
  learn(lessons);
}

/**
 * @param {Step[]} steps
 * @param {State} state  the one that they lead to
 */
async function act(steps, state) {
  page.acting = true;
  drawSquares(page.shown?.game?.labels ?? []);
  drawControls("", []);
  document.body.dataset.stage = "show";
  for (const step of steps) if (!page.replay) await actStep(step);
  page.acting = page.hurried = false;
  arrive(state);
  redraw();
}

/** @param {State} state */
function arrive(state) {
  const { game } = state;
  if (state.stamp !== page.shown?.stamp) {
    page.refusal = null;
    page.sentFor = "";
    page.picking.path = [];
    const wasChosenElsewhere = page.shown?.due === "choose" && !page.lessons.hasMovedOn;
    if (wasChosenElsewhere || game?.over || (actionsAhead(state) ?? 0) <= 0) moveOn();
    page.lessons.hasMovedOn = false;
    const unacted = hasRealPieces() && !game?.over ? Math.max(0, actionsAhead(state) ?? 0) : 0;
    if (unacted)
      learn(
        known(game)
          .steps.slice(-unacted)
          .flatMap((step) => step.lessons),
      );
    const hasJustEnded = game?.over && actionsAhead(state) !== null && !page.shown?.game?.over;
    if (hasJustEnded && game.seats.some((seat) => seat.won)) celebrate(known(page.look).paints);
  }
  const moves = game?.moves ?? [];
  // With sensors a hand makes the moves. Only a square that answers a question can be clicked.
  const answers = game?.choices.length ? moves.filter(({ path }) => path.length === 1) : [];
  page.picking.moves = known(page.hello).sensors ? answers : moves;
  page.shown = state;
}

/** @param {boolean} canPlay */
export function drawLive(canPlay) {
  const state = known(page.state);
  const [tunes, tune] = state.tune;
  if (page.tunesHeard !== null && tunes !== page.tunesHeard) play(known(page.hello).tunes[tune]);
  page.tunesHeard = tunes;
  if (page.acting) {
    if ((actionsAhead(state) ?? Infinity) > MOST_BEHIND) hurry();
    return;
  }
  const steps = stepsToAct(state);
  if (steps.length) return void act(steps, state);
  arrive(state);
  drawSettled(state, canPlay);
}
