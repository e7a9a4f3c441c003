// Joins the parts of the page: the line to the session, the live table, replays, and the buttons and keys.

import { startBoard } from "./board.js";
import { howToPlay, players } from "./dialogs.js";
import { $, button, buttons, dialog } from "./dom.js";
import { startDoubleTaps } from "./double-taps.js";
import { startLessons } from "./lessons.js";
import { connect } from "./link.js";
import { drawLive } from "./live.js";
import { startLoose } from "./loose.js";
import { grab, press, startMoves } from "./moves.js";
import { newGame } from "./new-game.js";
import { followLive, leave, startReplay } from "./replay.js";
import { startSettings } from "./settings.js";
import { startSound } from "./sound.js";
import { onRedraw, page } from "./state.js";
import { startStory } from "./story.js";
import { msg } from "./words.js";

/** @type {Record<string, string | undefined>} */
const BUTTON_OF_KEY = { p: "popper", u: "undo", h: "hint", f: "flip" };

// A guest has come by a link that carries a game, and sees nothing of the table or its past games.
function drawForGuest() {
  $("library").hidden = $("leave").hidden = true;
  button("help").disabled = false;
  if (!page.replay) $("prompt").textContent = msg("This link holds no game. It may have been cut short.");
}

function draw() {
  const { state, hello, online, replay } = page;
  if (hello) document.body.classList.toggle("watching", hello.role !== "play");
  if (hello?.role === "guest") drawForGuest();
  if (!state) return;
  const canPlay = online && state.ready && hello?.role === "play";
  const trouble = online ? state.trouble : msg("Pawboard has stopped, or cannot be reached. The game is safe.");
  $("trouble").textContent = trouble;
  $("trouble").hidden = !trouble;
  button("new").disabled = button("go-on").disabled = !canPlay;
  button("help").disabled = false;
  for (const inGame of buttons(".in-game")) {
    inGame.disabled = !state.game || replay !== null || (inGame.matches(".plays") && !canPlay);
  }
  if (replay) followLive(replay, state);
  else drawLive(canPlay);
  if (canPlay && !state.game && !hello.build && !page.wasReady && !location.hash && !dialog.open) newGame();
  page.wasReady = state.ready;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isTyping = event.ctrlKey || event.metaKey || event.altKey || event.repeat || dialog.open;
  const id = BUTTON_OF_KEY[event.key.toLowerCase()];
  if (id && !isTyping && !page.replay) $(id).click();
}

onRedraw(draw);
startSettings();
startBoard({ press, grab });
startMoves();
startDoubleTaps();
startLoose();
startLessons();
startStory();
startSound();
startReplay();
$("new").onclick = () => {
  leave();
  newGame();
};
$("players").onclick = players;
$("help").onclick = howToPlay;
$("close").onclick = () => dialog.close();
$("more").onclick = (event) => {
  if (event.target instanceof HTMLButtonElement) $("more").hidePopover();
};
addEventListener("keydown", pressKey);
connect();
