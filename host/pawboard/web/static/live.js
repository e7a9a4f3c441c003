// The live table. Each new action is acted out in turn, and only then is the next question or the result shown.

import { actOut, celebrate, hurry, pause } from "./acting.js";
import { drawArrows, drawFloor, drawSquares, middleOf } from "./board.js";
import { drawControls, drawDice } from "./controls.js";
import { reopen } from "./dialogs.js";
import { $, sentence } from "./dom.js";
import { learn, moveOn, startLessons } from "./lessons.js";
import { drawLights } from "./lights.js";
import { isStale, order, table } from "./link.js";
import { drawTray, grabLoose, startLoose, touchLoose } from "./loose.js";
import { newGame } from "./new-game.js";
import { Picking } from "./picking.js";
import { drawPieces, pieceOn, put } from "./pieces.js";
import { isReplaying } from "./replay.js";
import { drawSeats } from "./seats.js";
import { settings } from "./settings.js";
import { play, speak } from "./sound.js";
import { drawStory, startStory } from "./story.js";

const TUMBLE_MS = 600;
let redraw;
let shown = null; // the state that the page has caught up with
let acting = false;
let picking = new Picking([]);
let refusal = null;
let sentFor = ""; // the stamp for which a move is on its way
let tunesHeard = null;

const inMenu = () => ["menu", "test"].includes(table.state.due);
const asksForAGame = () => table.state.due === "menu" && !table.state.game; // the page has its own dialog for that
const showsLights = () => settings.lights || (inMenu() && !asksForAGame());
const gameOf = (state) => state?.game?.tags.Id;

function refuse(words, cells = []) {
  refusal = { words: sentence(words), cells };
  play(table.hello.tunes.no);
  redraw();
}

function send(what, details, stamp = shown?.stamp ?? table.state.stamp) {
  refusal = null;
  if (["act", "pop"].includes(what)) moveOn();
  return order(what, stamp, details).catch((error) => {
    sentFor = "";
    picking.path = [];
    if (isStale(error)) redraw();
    else refuse(error.message);
  });
}

function makeMove(action) {
  if (sentFor === shown.stamp) return;
  sentFor = shown.stamp;
  send("act", { action });
}

export function undo() {
  if (!acting && !sentFor && picking.back()) redraw();
  else if (table.state.game?.over) reopen();
  else send("undo", {}, table.state.stamp);
}

// Presses and drags on the squares.

function pick(cell) {
  const path = [...picking.path];
  const result = picking.press(cell);
  refusal = null;
  if (result.action) makeMove(result.action);
  if (result) return redraw();
  order("why", shown.stamp, { path, cell }).then(
    ({ words, cells }) => refuse(words, cells),
    () => {},
  );
}

const canPress = () => table.hello?.role === "play" && table.state && !isReplaying();

export const pointer = {
  press(cell) {
    if (!canPress()) return;
    if (asksForAGame() && !showsLights()) newGame();
    else if (inMenu() || (settings.lights && !table.hello.sensors)) send("key", { number: cell });
    else if (table.hello.sensors && !picking.marks.target.includes(cell)) touchLoose(cell);
    else if (acting) hurry();
    else if (["choose", "roll"].includes(shown.due) && !sentFor) pick(cell);
  },
  grab(cell) {
    if (!canPress() || inMenu()) return null;
    if (table.hello.sensors) return grabLoose(cell);
    if (acting || showsLights() || sentFor) return null;
    if (cell !== picking.path.at(-1) && picking.path.length < 2 && picking.canStart(cell)) picking.path = [cell];
    const piece = pieceOn(cell);
    if (!piece) return null;
    const carries = cell === picking.path.at(-1);
    piece.element.classList.add("held");
    redraw();
    return {
      move: ({ x, y }) => put(piece.element, x, y),
      drop(place) {
        piece.element.classList.remove("held");
        const leads = carries || picking.marks.target.includes(place.cell);
        if (place.cell >= 0 && place.cell !== cell) pick(leads ? place.cell : cell);
        redraw();
      },
    };
  },
};

// Catching up with the server.

function stepsToAct({ game, stamp }) {
  const follows = game && gameOf(shown) === game.tags.Id && stamp !== shown.stamp && !table.hello.sensors;
  const missed = follows ? game.count - shown.game.count : 0;
  return missed > 0 && missed <= game.steps.length && !showsLights() ? game.steps.slice(-missed) : [];
}

async function act(steps, state) {
  acting = true;
  drawSquares(shown.game.labels);
  drawControls({ due: "" }, [], send);
  document.body.dataset.stage = "show";
  for (const step of steps) {
    if (isReplaying()) break;
    Object.assign($("note"), { textContent: step.call, className: "" });
    drawDice(table.look, step.position, step.by_chance);
    if (step.by_chance) await pause(TUMBLE_MS);
    const walks = step.effects.filter((effect) => effect.kind === "walk").map((effect) => effect.path);
    if (walks.length) drawArrows({ last: walks });
    for (const effect of step.effects) await actOut(effect);
    drawPieces(table.look, step.position.pieces);
    if (!step.position.over) drawSeats(table.look, step.position.seats);
    learn(step.lessons);
  }
  acting = false;
  hurry(false);
  arrive(state);
  redraw();
}

function arrive(state) {
  const { game } = state;
  if (state.stamp !== shown?.stamp) {
    refusal = null;
    sentFor = "";
    picking = new Picking([]);
    const hasJustEnded = game?.over && gameOf(shown) === game.tags.Id && !shown.game.over;
    if (hasJustEnded && game.seats.some((seat) => seat.won)) celebrate(table.look.paints);
  }
  picking.moves = (game?.moves ?? []).filter(
    ({ path }) => !table.hello.sensors || (path.length === 1 && game.choices.length),
  );
  shown = state;
}

export function drawLive(canPlay) {
  const { state, hello } = table;
  if (tunesHeard !== null && state.tune[0] !== tunesHeard) play(hello.tunes[state.tune[1]]);
  tunesHeard = state.tune[0];
  if (acting) {
    if (gameOf(state) !== gameOf(shown) || state.game.count - shown.game.count > 4) hurry();
    return;
  }
  const steps = stepsToAct(state);
  if (steps.length) return act(steps, state);
  arrive(state);
  drawSettled(canPlay);
}

// Drawing the state that the page has caught up with.

function drawSettled(canPlay) {
  const { game, due } = shown;
  Object.assign(document.body.dataset, { stage: due, count: game?.count ?? "" });
  document.body.classList.toggle("lights", showsLights());
  document.body.classList.toggle("no-dice", !game?.rolls && ["choose", "think", "loading"].includes(due));
  $("title").textContent = game?.title ?? "";
  $("table").classList.toggle("menu", inMenu() && showsLights());
  drawFloor(table.look ?? table.hello.games[0].floor, showsLights());
  if (showsLights()) drawTrueLights();
  else drawGame();
  drawWords();
  const stop = picking.whole && picking.open.length ? [[picking.whole.action, "Stop here"]] : [];
  const choices = [...stop, ...(game?.choices ?? [])].map(([action, words]) => ({
    words,
    action,
    hinted: action === game.hint,
    choose: () => makeMove(action),
  }));
  const anew = { words: game ? "Play again" : "Choose a game", action: "", hinted: true, choose: () => newGame() };
  if (due === "over" || asksForAGame()) choices.push(anew);
  drawControls(canPlay ? shown : { due: "" }, choices, send);
  drawDice(table.look, game, false);
  drawSeats(table.look, game?.seats ?? []);
  drawStory(shown);
  drawTray(game);
  $("display").textContent = shown.display.join("\n");
  if (["choose", "roll"].includes(due)) learn(game.lessons);
}

let menuGame = null;

function drawTrueLights() {
  const { hello, look } = table;
  const { game, prompt } = shown;
  menuGame = inMenu() ? (hello.games.find((other) => other.title === prompt) ?? menuGame) : null;
  const frame = (menuGame ?? look ?? hello.games[0]).frame;
  const lit = drawLights(hello, shown, frame);
  drawSquares(inMenu() ? frame.words : (game?.labels ?? []), { lit });
  drawArrows({});
  drawPieces(look, game?.pieces ?? []);
}

function drawGame() {
  const { game, due } = shown;
  const { path } = picking;
  const hinted = game?.moves.find((move) => move.action === game.hint)?.path;
  const wrong = due === "fix" ? shown.lights.flatMap(([, style], cell) => (style === "blink" ? [cell] : [])) : [];
  const marks = sentFor ? {} : { ...picking.marks, hinted: hinted?.slice(0, 1) ?? [] };
  drawSquares(game?.labels ?? [], { ...marks, refused: refusal?.cells ?? wrong });
  drawArrows({ last: game?.arrows ?? [], hint: hinted ? [hinted] : [], plan: path.length > 1 ? [path] : [] });
  const [x, y] = middleOf(path.at(-1));
  const carried = (piece) =>
    path.length > 1 && piece.cell === path[0] ? { ...piece, cell: path.at(-1), x, y } : piece;
  drawPieces(table.look, (game?.pieces ?? []).map(carried));
}

function headline() {
  const { game, due, prompt } = shown;
  if (picking.path.length > 1 && !sentFor) return picking.whole ? "Go on, or stop here." : "Go on.";
  const fromBoard = !game || !["choose", "roll", "over"].includes(due) || (table.hello.sensors && due === "choose");
  return (fromBoard && prompt) || game?.standing || "Waking the cats…";
}

function drawWords() {
  const { game, stage, note, label } = shown;
  const call = stage === "show" ? game?.calls.at(-1) : note || game?.calls.at(-1);
  const swapped = game?.swapped && "Pieces of different colours have changed places. Sensors cannot see colours.";
  const said = refusal?.words ?? (inMenu() && showsLights() ? `▸ ${label}` : swapped || call || "");
  $("prompt").textContent = headline();
  Object.assign($("note"), { textContent: said, className: refusal || swapped ? "refused" : "" });
  $("note").scrollTop = $("note").scrollHeight; // what matters most is told last
  const spoken = `${said} ${headline()}`;
  if ($("announce").textContent === spoken) return;
  $("announce").textContent = spoken;
  speak(spoken);
}

export function startLive(draw) {
  redraw = draw;
  startLoose();
  startLessons();
  startStory();
  $("hint").onclick = () => {
    picking.path = [];
    send("hint");
  };
  for (const button of document.querySelectorAll("[data-press]")) {
    button.onclick = () => send("press", { press: button.dataset.press });
  }
}
