// Joins the parts of the page: the line to the server, the live table, replays, and the buttons and keys.

import { startBoard } from "./board.js";
import { howToPlay, players } from "./dialogs.js";
import { $ } from "./dom.js";
import { connect, table } from "./link.js";
import { drawLive, pointer, startLive, undo } from "./live.js";
import { newGame } from "./new-game.js";
import { followLive, isReplaying, leave, startReplay } from "./replay.js";
import { startSettings } from "./settings.js";
import { startSound } from "./sound.js";

const KEYS = { p: "popper", u: "undo", h: "hint", f: "flip" };
let wasReady = false;

// A guest has come by a link that carries a game, and sees nothing of the table or its past games.
function drawForGuest() {
  $("library").hidden = $("leave").hidden = true;
  $("help").disabled = false;
  if (!isReplaying()) $("prompt").textContent = "This link holds no game. It may have been cut short.";
}

function draw() {
  const { state, hello, online } = table;
  if (hello) document.body.classList.toggle("watching", hello.role !== "play");
  if (hello?.role === "guest") drawForGuest();
  if (!state) return;
  const canPlay = online && state.ready && hello.role === "play";
  $("trouble").textContent = online ? state.trouble : "Pawboard has stopped, or cannot be reached. The game is safe.";
  $("trouble").hidden = !$("trouble").textContent;
  $("new").disabled = $("go-on").disabled = !canPlay;
  $("help").disabled = false;
  for (const button of document.querySelectorAll(".in-game")) {
    button.disabled = !state.game || isReplaying() || (button.matches(".plays") && !canPlay);
  }
  if (isReplaying()) followLive();
  else drawLive(canPlay);
  if (canPlay && !state.game && !wasReady && !location.hash && !$("dialog").open) newGame();
  wasReady = state.ready;
}

function pressKey(event) {
  const typing = event.ctrlKey || event.metaKey || event.altKey || event.repeat || $("dialog").open;
  const button = KEYS[event.key.toLowerCase()];
  if (button && !typing && !isReplaying()) $(button).click();
}

startSettings(draw);
startBoard(pointer);
startLive(draw);
startSound();
startReplay(draw);
$("new").onclick = () => {
  leave();
  newGame();
};
$("undo").onclick = undo;
$("players").onclick = players;
$("help").onclick = howToPlay;
$("close").onclick = () => $("dialog").close();
$("more").onclick = (event) => {
  if (event.target.matches("button")) $("more").hidePopover();
};
addEventListener("keydown", pressKey);
connect(draw);
