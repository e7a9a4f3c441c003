// Draws the state of the live table that the page has caught up with.

import { $, fill, showNote, showPrompt, sprite } from "../common/dom.js";
import { ICONS } from "../common/icons.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { drawChange } from "../library/standings.js";
import { asksForAGame, hasSensors, inMenu, isFar, isOwnTurn, isShaped, isTheTable } from "../net/roles.js";
import * as told from "../net/told.js";
import { newGame } from "../set-up/new-game.js";
import { hasRealPieces, showsLights, wayInUse } from "../set-up/way.js";
import { drawBuild } from "./build.js";
import { coachMarks, coachSign } from "./coach.js";
import { drawControls, drawDice } from "./controls.js";
import { learnToAnswer } from "./lessons.js";
import { drawTray, held } from "./loose.js";
import { picking, refusal, sentFor } from "./move.js";
import { makeMove } from "./moves.js";
import { nudgeFor } from "./nudge.js";
import { endOf, marksOf, movesToTellApart, openMoves, wholeMove } from "./picking.js";
import { drawRealPieces, errandArrows, errandMarks } from "./real-pieces.js";
import { drawSeats } from "./seats.js";
import { drawStory } from "./story.js";
import { board, drawFloor } from "./table-board.js";
import { speak } from "./voice.js";

/** @import { LiveGame, Offer, PlacedPiece, State } from "../contract.js" */
/** @import { Choice } from "./controls.js" */

const NO_FRAME = { art: "", words: {} };

/** @type {Offer | null} */
let menuGame = null; // the game whose frame goes round the board's menu

/**
 * Whether there are answers with arrows on the board, and each of them has some.
 * @param {number[][][]} pointers
 */
const doAllPoint = (pointers) => pointers.length > 0 && pointers.every((paths) => paths.length);

/**
 * @param {State} state
 * @param {boolean} canPlay
 */
export function drawSettled(state, canPlay) {
  const { game, due } = state;
  Object.assign(document.body.dataset, { stage: due, count: game?.count ?? "" });
  document.body.classList.toggle("lights", showsLights());
  document.body.classList.toggle("no-dice", !game?.rolls && ["choose", "think", "loading"].includes(due));
  $("title").textContent = game?.tags.Practice ? msg("{title}, practice", { title: game.title }) : (game?.title ?? "");
  $("choices").classList.toggle("pointing", doAllPoint(game?.pointers ?? []));
  $("table").classList.toggle("menu", inMenu() && showsLights());
  drawFloor((!showsTheGridInstead(state) && told.look) || known(told.hello).games[0].floor, showsLights());
  if (showsLights()) drawTrueLights(state);
  else drawGame(state);
  drawWords(state);
  if (told.hello?.build) drawBuild(told.hello.build, state);
  else drawControls(canPlay && isOwnTurn() ? dueAtThePopper(state) : "", choicesOf(state));
  drawDice(told.look, game, false);
  drawSeats(told.look, game?.seats ?? []);
  drawStory(state);
  drawTray(game);
  drawChange(state);
  drawRealPieces(state);
  $("display").textContent = state.display.join("\n");
  const isAsked = game && !told.hello?.build && isOwnTurn() && ["choose", "roll"].includes(due);
  const waitsForThisPage = canPlay && isOwnTurn() && !showsLights() && !["over", "think", "loading"].includes(due);
  nudgeFor(waitsForThisPage ? `${state.stamp} ${due} ${picking.path}` : "");
  learnToAnswer(isAsked ? game.lessons : []);
}

/**
 * A board of any shape cannot show a menu, so the board's own lights are then those of the grid.
 * @param {State} state
 */
const showsTheGridInstead = (state) => showsLights() && isShaped() && !state.is_shaped;

/**
 * With sensors, the popper also ends a move that has been begun by hand.
 * @param {State} state
 */
function dueAtThePopper({ game, due }) {
  if (isFar()) return ["roll", "dice"].includes(due) ? "roll" : ""; // a far player has none of the table's real dice
  return due === "choose" && game?.disturbed && !held ? "carry" : due;
}

/**
 * @param {State} state
 * @returns {Choice[]}
 */
function choicesOf({ game, due, saved_as: savedAs }) {
  const whole = wholeMove(picking);
  const stop = whole && openMoves(picking).length ? [[whole.action, msg("Stop here"), ICONS.tick]] : [];
  const alike = movesToTellApart(picking).map(({ action, words }) => [action, words]);
  const choices = [...stop, ...alike, ...(game?.choices ?? [])].map(([action, words, picture]) => ({
    words: words + coachSign(action),
    picture: picture ?? game?.pictures[action] ?? "",
    action,
    hinted: action === game?.hint,
    choose: () => makeMove(action),
  }));
  if (due === "over" || asksForAGame()) {
    choices.push({
      words: game ? msg("Play again") : msg("Choose a game"),
      picture: ICONS.again,
      action: "",
      hinted: true,
      choose: () => newGame(),
    });
  }
  if (due === "over" && savedAs) {
    const choose = () => void (location.hash = `#${encodeURIComponent(savedAs)}/why`);
    choices.push({ words: msg("Look back"), picture: ICONS.look, action: "look-back", hinted: false, choose });
  }
  return choices;
}

/** @param {State} state */
function drawTrueLights(state) {
  const hello = known(told.hello);
  const offered = hello.games.find(({ name }) => name === state.menu_game);
  menuGame = inMenu() ? (offered ?? menuGame) : null;
  const look = showsTheGridInstead(state) ? null : told.look;
  const game = look && state.game;
  const { frame } = state.is_shaped ? { frame: NO_FRAME } : (menuGame ?? look ?? hello.games[0]);
  const lit = board.lights.draw(state, frame, hello);
  board.drawSquares(inMenu() && !hello.build?.display ? frame.words : (game?.labels ?? []), { lit });
  board.drawArrows({});
  board.pieces.draw(look, game?.pieces ?? []);
}

/**
 * A piece that is part of the way along its move is drawn where it has got to.
 * @param {PlacedPiece} piece
 */
function carried(piece) {
  const { path } = picking;
  if (path.length < 2 || piece.cell !== path[0]) return piece;
  const [x, y] = board.middleOf(endOf(path));
  return { ...piece, cell: endOf(path), x, y };
}

/**
 * The cells halfway along each hop so far. The pieces on them have been jumped.
 * @param {number[]} path
 */
const cellsPassed = (path) => (isShaped() ? [] : path.slice(1).map((cell, hop) => (cell + path[hop]) / 2));

/**
 * While pieces are being moved by hand, the page marks what the board's lights ask for.
 * @param {LiveGame | null} game
 * @param {string} due
 * @returns {Record<string, number[]>}
 */
function marksForAHand(game, due) {
  if (game && hasRealPieces()) return picking.path.length ? {} : errandMarks(game, due === "hand");
  if (!game || isFar() || !(game.disturbed || ["fix", "hand"].includes(due))) return {};
  const { offered, target, ...others } = game.marks;
  return { ...others, target: due === "choose" ? [...target, ...offered] : target };
}

/** @param {State} state */
function drawGame({ game, due }) {
  const { path } = picking;
  const hinted = game?.moves.find((move) => move.action === game.hint)?.path;
  const marks = sentFor
    ? {}
    : { ...marksOf(picking), ...(game && coachMarks(game)), hinted: hinted?.slice(0, 1) ?? [] };
  const refused = refusal && { refused: refusal.cells };
  board.drawSquares(game?.labels ?? [], {
    alarm: game?.alarms ?? [],
    ...marks,
    ...marksForAHand(game, due),
    ...refused,
  });
  const [first = [], second = []] = (!sentFor && game?.pointers) || [];
  const played = first.length || second.length ? [] : (game?.arrows ?? []);
  const last = game && hasRealPieces() && game.errands.length ? errandArrows(game) : played;
  const plan = path.length > 1 ? [path] : [];
  board.drawArrows({
    last: doAllPoint([first, second]) || path.length ? [] : last,
    hint: hinted ? [hinted] : [],
    plan,
    first,
    second,
  });
  board.pieces.draw(told.look, (game?.pieces ?? []).map(carried));
  board.pieces.fade(openMoves(picking).length && path.length > 1 ? cellsPassed(path) : []);
}

/** @param {State} state */
function headline({ game, due, prompt }) {
  if (game && movesToTellApart(picking).length && !sentFor) return game.follow_up;
  if (picking.path.length > 1 && !sentFor) {
    return wholeMove(picking) ? msg("Go on, or stop here.") : msg("Go on.");
  }
  if (wayInUse === "beside" && picking.path.length && !sentFor) return msg("Where does it go?");
  if (!isTheTable() && ["setup", "hand", "fix"].includes(due)) return msg("The pieces are being moved at the table.");
  if (!isTheTable() && ["menu", "test", "loading"].includes(due)) return msg("Waiting for the table.");
  if (hasRealPieces() && due === "setup") return msg("Set the pieces up as shown, then press Ready.");
  if (hasRealPieces() && due === "hand") return msg("Do this with the pieces, then press Done.");
  const pageAsks = game && ["choose", "roll", "over"].includes(due) && !(hasSensors() && due === "choose");
  return (!pageAsks && prompt) || game?.standing || msg("Waking the cats…");
}

/** @param {State} state */
function noteOf({ game, stage, note, label }) {
  if (refusal) return refusal.words;
  if (inMenu() && showsLights()) return `▸ ${label}`;
  if (game?.swapped) return msg("Pieces of different colours have changed places. Sensors cannot see colours.");
  return (stage !== "show" && note) || game?.calls.at(-1) || "";
}

/** @param {State} state */
function drawWords(state) {
  showPrompt(headline(state));
  const subjects = state.game?.subjects ?? [];
  fill($("subjects"), [told.look?.key, subjects], () => subjects.map((name) => sprite(known(told.look).sprites[name])));
  showNote(noteOf(state), Boolean(refusal || state.game?.swapped));
  const spoken = `${noteOf(state)} ${headline(state)}`;
  if ($("announce").textContent === spoken) return;
  $("announce").textContent = spoken;
  speak(spoken);
}
