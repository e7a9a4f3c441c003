// Joins the parts of the page: the line to the session, the live table, replays, and the buttons and keys.

import { startAwake, stayAwake } from "./awake.js";
import { drawFloor, startBoard } from "./board.js";
import { howToPlay, players } from "./dialogs.js";
import { $, button, buttons, dialog, showPrompt } from "./dom.js";
import { startDoubleTaps } from "./double-taps.js";
import { drawFar } from "./far.js";
import { invite } from "./invite.js";
import { drawJustDice, startJustDice } from "./just-dice.js";
import { startLessons } from "./lessons.js";
import { connect } from "./link.js";
import { drawLive } from "./live.js";
import { startLoose } from "./loose.js";
import { grab, press, sendOrder, startMoves } from "./moves.js";
import { newGame } from "./new-game.js";
import { followLive, leave, startReplay } from "./replay.js";
import { startRealPieces } from "./real-pieces.js";
import { startRestingHands } from "./resting-hands.js";
import { fitBoard } from "./scale.js";
import { startSettings } from "./settings.js";
import { startSound } from "./sound.js";
import { showStandings } from "./standings.js";
import { isFar, known, onRedraw, page } from "./state.js";
import { startStory } from "./story.js";
import { drawWay, startWays, tellWay } from "./ways.js";
import { msg } from "./words.js";

/** @type {Record<string, string | undefined>} */
const BUTTON_OF_KEY = { p: "popper", u: "undo", h: "hint", f: "flip" };

// A guest has come by a link that carries a game, and sees nothing of the table or its past games.
function drawForGuest() {
  $("library").hidden = $("standings").hidden = $("leave").hidden = true;
  button("help").disabled = false;
  drawFloor(page.replay?.history?.look ?? known(page.hello).games[0].floor, false);
  if (!page.replay) showPrompt(msg("This link holds no game. It may have been cut short."));
}

const whyOffline = () =>
  page.isWithdrawn
    ? msg("This link has been withdrawn. Ask the table for a new one.")
    : msg("Pawboard has stopped, or cannot be reached. The game is safe.");

function draw() {
  const { state, hello, online, replay } = page;
  if (hello) document.body.classList.toggle("watching", hello.role !== "play" && !hello.seat);
  if (hello) document.body.classList.toggle("far", isFar());
  if (hello?.role === "guest") drawForGuest();
  tellWay();
  if (!state) return;
  const canPlay = online && state.ready && (hello?.role === "play" || Boolean(hello?.seat));
  const trouble = online ? state.trouble : whyOffline();
  $("trouble").textContent = trouble;
  $("trouble").hidden = !trouble;
  button("new").disabled = button("go-on").disabled = button("real-dice").disabled = !canPlay;
  button("help").disabled = button("way").disabled = button("standings").disabled = false;
  button("invite").disabled = !online;
  for (const inGame of buttons(".in-game")) {
    inGame.disabled = !state.game || replay !== null || (inGame.matches(".plays") && !canPlay);
  }
  $("real-dice").ariaPressed = String(state.real_dice);
  drawFar(state);
  drawWay();
  stayAwake();
  if (replay) followLive(replay, state);
  else if (page.way === "dice") drawJustDice();
  else drawLive(canPlay);
  const hasNothing = !state.game && !hello?.build && !hello?.seat && page.way !== "dice" && !location.hash;
  if (canPlay && hasNothing && !page.wasReady && !dialog.open) newGame();
  page.wasReady = state.ready;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isTyping = event.ctrlKey || event.metaKey || event.altKey || event.repeat || dialog.open;
  const id = BUTTON_OF_KEY[event.key.toLowerCase()];
  if (!id || isTyping || page.replay) return;
  if (page.way !== "dice") $(id).click();
  else if (id === "popper") $("big-popper").click();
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
startWays();
startRealPieces();
startJustDice();
startRestingHands();
startAwake();
fitBoard();
addEventListener("resize", fitBoard);
$("real-dice").onclick = () => sendOrder({ do: "real", what: "dice", on: !page.state?.real_dice });
$("new").onclick = () => {
  leave();
  newGame();
};
$("players").onclick = players;
$("standings").onclick = showStandings;
$("invite").onclick = () => invite();
$("help").onclick = howToPlay;
$("close").onclick = () => dialog.close();
$("more").onclick = (event) => {
  if (event.target instanceof HTMLButtonElement) $("more").hidePopover();
};
addEventListener("keydown", pressKey);
connect();
