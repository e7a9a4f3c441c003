// Joins the parts of the page: the line to the session, the live table, replays, and the buttons and keys.

import { $, button, buttons, dialog, showPrompt } from "./common/dom.js";
import { startDoubleTaps } from "./common/double-taps.js";
import { drawIcons } from "./common/icons.js";
import { known } from "./common/known.js";
import { onRedraw } from "./common/redraw.js";
import { msg } from "./common/words.js";
import { replayOnShow } from "./library/on-show.js";
import { followLive, leave, startReplay } from "./library/replay.js";
import { showStandings } from "./library/standings.js";
import { connect } from "./net/link.js";
import { isFar } from "./net/roles.js";
import * as told from "./net/told.js";
import { startHurrying } from "./play/acting.js";
import { startAwake, stayAwake } from "./play/awake.js";
import { howToPlay, players } from "./play/dialogs.js";
import { startEndings } from "./play/ending.js";
import { drawFar } from "./play/far.js";
import { drawJustDice, startJustDice } from "./play/just-dice.js";
import { startLessons } from "./play/lessons.js";
import { drawLive } from "./play/live.js";
import { startLoose } from "./play/loose.js";
import { clearRefusal } from "./play/move.js";
import { grab, press, sendOrder, startMoves } from "./play/moves.js";
import { startNudges } from "./play/nudge.js";
import { startRestingHands } from "./play/resting-hands.js";
import { startSound } from "./play/sound.js";
import { startStory } from "./play/story.js";
import { board, drawFloor } from "./play/table-board.js";
import { startVoice } from "./play/voice.js";
import { invite } from "./set-up/invite.js";
import { mapLightsInPlay } from "./set-up/mapping.js";
import { newGame } from "./set-up/new-game.js";
import { fitBoard } from "./set-up/scale.js";
import { recall, startSettings } from "./set-up/settings.js";
import { wayInUse } from "./set-up/way.js";
import { drawWay, startWays, tellWay } from "./set-up/ways.js";

let wasReady = false; // the board was ready at the last drawing
let wasOnline = false;

/** @type {Record<string, string | undefined>} */
const BUTTON_OF_KEY = { p: "popper", u: "undo", h: "hint", f: "flip" };

// A guest has come by a link that carries a game, and sees nothing of the table or its past games.
function drawForGuest() {
  $("library").hidden = $("standings").hidden = $("leave").hidden = true;
  button("help").disabled = false;
  drawFloor(replayOnShow?.history?.look ?? known(told.hello).games[0].floor, false);
  if (!replayOnShow) showPrompt(msg("This link holds no game. It may have been cut short."));
}

const whyOffline = () =>
  told.isWithdrawn
    ? msg("This link has been withdrawn. Ask the table for a new one.")
    : msg("Pawboard has stopped, or cannot be reached. The game is safe.");

function draw() {
  const { state, hello, online } = told;
  if (online && !wasOnline) clearRefusal(); // it can only have been about the lost line
  wasOnline = online;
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
  $("map-lights").hidden = !hello?.has_lights;
  $("back-to-editor").hidden = !(state.game?.tags.Practice && recall("board on trial"));
  button("invite").disabled = !online;
  for (const inGame of buttons(".in-game")) {
    inGame.disabled = !state.game || replayOnShow !== null || (inGame.matches(".plays") && !canPlay);
  }
  $("real-dice").ariaPressed = String(state.real_dice);
  drawFar(state);
  drawWay();
  stayAwake();
  if (replayOnShow) followLive(replayOnShow, state);
  else if (wayInUse === "dice") drawJustDice();
  else drawLive(canPlay);
  const hasNothing =
    !state.game && !state.unlit.length && !hello?.build && !hello?.seat && wayInUse !== "dice" && !location.hash;
  if (canPlay && hasNothing && !wasReady && !dialog.open) newGame();
  wasReady = state.ready;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const isTyping = event.ctrlKey || event.metaKey || event.altKey || event.repeat || dialog.open;
  const id = BUTTON_OF_KEY[event.key.toLowerCase()];
  if (!id || isTyping || replayOnShow) return;
  if (wayInUse !== "dice") $(id).click();
  else if (id === "popper") $("big-popper").click();
}

onRedraw(draw);
drawIcons();
startSettings();
board.listen({ press, grab });
startMoves();
startDoubleTaps();
startLoose();
startLessons();
startStory();
startSound();
startReplay();
startWays();
startNudges();
startHurrying();
startEndings();
startVoice();
startJustDice();
startRestingHands();
startAwake();
fitBoard();
addEventListener("resize", fitBoard);
$("real-dice").onclick = () => sendOrder({ do: "real", what: "dice", on: !told.state?.real_dice });
$("new").onclick = () => {
  leave();
  newGame();
};
$("players").onclick = players;
$("standings").onclick = showStandings;
$("invite").onclick = () => invite();
$("map-lights").onclick = mapLightsInPlay;
$("back-to-editor").onclick = () => import("./editor/editor.js").then(({ goOn }) => goOn());
$("help").onclick = howToPlay;
$("close").onclick = () => dialog.close();
$("more").onclick = (event) => {
  if (event.target instanceof HTMLButtonElement) $("more").hidePopover();
};
$("more").addEventListener("beforetoggle", () => $("grown-ups").removeAttribute("open"));
addEventListener("keydown", pressKey);
connect();
