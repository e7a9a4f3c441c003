// Draws the live table whenever the server says that it has changed, and sends what the players do.

import { drawBoard, startBoard } from "./board.js";
import { howToPlay, newGame, players } from "./dialogs.js";
import { $, fill, make, sentence, sprite } from "./dom.js";
import { drawTray, startHand, touchSquare } from "./hand.js";
import { isReplaying, leave, listGames, startLibrary } from "./library.js";
import { connect, order, table } from "./link.js";
import { drawSeats } from "./seats.js";
import { play, startSound } from "./sound.js";

const POPPER_WORDS = { roll: "Pop!", over: "Again", setup: "Ready", hand: "Done", menu: "OK", choose: "OK", dice: "OK", test: "Next" };
const KEYS = { p: "popper", u: "undo", h: "hint" };
let before = null;
let refusal = null;

function send(what, details) {
  refusal = null;
  order(what, details).catch((error) => {
    refusal = { text: sentence(error.message), stamp: table.state.stamp };
    draw();
  });
}

function drawWords({ stage, prompt, note, label, game, stamp }) {
  const refused = refusal?.stamp === stamp;
  const said = refused ? refusal.text : stage === "show" && !note ? game?.calls.at(-1) ?? "" : note;
  const asked = stage === "show" ? game?.standing : prompt;
  $("prompt").textContent = asked || "Waking the cats…";
  $("note").textContent = said;
  $("note").className = refused ? "refused" : "";
  const spoken = `${said} ${asked} ${stage === "menu" ? label : ""}`;
  if (stage !== "show" && $("announce").textContent !== spoken) $("announce").textContent = spoken;
}

function drawControls({ stage, label, game, stamp }, look, canPlay) {
  const choices = game?.choices ?? [];
  const focus = ["menu", "test"].includes(stage) || (stage === "choose" && !choices.length) ? label : "";
  fill($("choices"), [choices, focus, choices.length && stamp], () => [
    ...(focus ? [make("p", {}, `▸ ${focus}`)] : []),
    ...choices.map(([action, words]) => make("button", { value: action, onclick: () => send("act", { action }) }, words)),
  ]);
  for (const button of $("choices").querySelectorAll("button")) button.classList.toggle("main", button.textContent === label);
  $("popper").disabled = !canPlay;
  $("popper").classList.toggle("due", ["roll", "setup", "hand"].includes(stage));
  $("popper-word").textContent = POPPER_WORDS[stage] ?? "";
  fill($("dice"), [look?.key, game?.dice, game?.rolls], () => {
    $("dice").className = game && before?.game && game.rolls > before.game.rolls ? "tumbling" : "";
    return (game?.dice ?? []).map(([name, spent]) => sprite(look.sprites[name], spent ? "spent" : ""));
  });
}

function draw() {
  const { state, look, hello, online } = table;
  if (!state) return;
  const { game, stage } = state;
  const canPlay = online && state.ready && hello.role === "play";
  document.body.classList.toggle("watching", hello.role !== "play");
  Object.assign(document.body.dataset, { stage, count: game?.count ?? "" });
  $("trouble").textContent = online ? state.trouble : "Pawboard has stopped, or cannot be reached. The game is safe.";
  $("trouble").hidden = !$("trouble").textContent;
  $("new").disabled = !canPlay;
  for (const button of document.querySelectorAll(".in-game")) button.disabled = !canPlay || !game || isReplaying();
  $("board").classList.toggle("loose", hello.sensors && canPlay && !isReplaying());
  if (isReplaying()) return;

  $("title").textContent = game?.title ?? "";
  drawWords(state);
  drawBoard(look, game, state.lights, ["menu", "test"].includes(stage));
  drawControls(state, look, canPlay);
  drawSeats(look, game?.seats ?? []);
  $("display").textContent = state.display.join("\n");
  $("calls").start = game?.count ?? 0;
  fill($("calls"), game?.calls, () => (game?.calls ?? []).map((call) => make("li", {}, call)).reverse());
  $("tray").hidden = !(hello.sensors && game);
  if (hello.sensors && game) drawTray(look, game.pieces);
  if (before && state.tune[0] !== before.tune[0]) play(hello.tunes[state.tune[1]]);
  if (canPlay && !game && !before?.ready && !location.hash) newGame();
  before = state;
}

startBoard((cell) => {
  if (isReplaying() || table.hello?.role !== "play") return;
  const { stage, game } = table.state;
  if (table.hello.sensors && stage !== "menu") touchSquare(cell);
  else if (!game?.inset || ["show", "menu", "test"].includes(stage)) send("key", { number: cell });
});
startHand();
startSound();
startLibrary(draw);
$("popper").onclick = () => (table.state.game?.over && table.state.stage !== "menu" ? newGame() : send("press", { press: "tap" }));
$("new").onclick = () => { leave(); newGame(); };
$("undo").onclick = () => send("undo");
$("hint").onclick = () => send("hint");
$("players").onclick = players;
$("library").onclick = listGames;
$("help").onclick = howToPlay;
$("close").onclick = () => $("dialog").close();
for (const button of document.querySelectorAll("[data-press]")) button.onclick = () => send("press", { press: button.dataset.press });
addEventListener("keydown", (event) => {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (plain && KEYS[event.key] && !$("dialog").open && !isReplaying()) $(KEYS[event.key]).click();
});
connect(draw);
