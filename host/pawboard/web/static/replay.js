// Stepping through a past game. The address says what is on show: #games for the list, and #ID/N for a move.
// A link may also carry a game of its own: see game-links.js.

import { drawArrows, drawFloor, drawSquares } from "./board.js";
import { diceChart, leadChart } from "./charts.js";
import { $, make, openDialog, sentence } from "./dom.js";
import { carriesGame, linkTo, readLink } from "./game-links.js";
import { listGames } from "./library.js";
import { download, get, getText, isStale, order, table, upload } from "./link.js";
import { drawPieces } from "./pieces.js";
import { drawSeats } from "./seats.js";

const LIST = "#games";
let replay = null;
let redraw;

export const isReplaying = () => replay !== null;
export const replayedLook = () => replay?.history?.look;

function fail(error) {
  Object.assign($("note"), { textContent: sentence(error.message), className: "refused" });
}

function setReplay(next) {
  replay = next;
  document.body.classList.toggle("replaying", isReplaying());
  $("replay").hidden = $("charts").hidden = !replay;
  redraw();
}

async function fetchHistory(mine) {
  mine.history = await get(`${mine.path}/history`);
  $("scrub").max = mine.history.count;
}

async function open(id, at, isStored = true) {
  const path = `games/${encodeURIComponent(id)}`;
  const mine = { id, path, at, isStored, history: null, stamp: table.state?.stamp, followed: table.state?.stamp };
  setReplay(mine);
  $("prompt").textContent = "A past game";
  await fetchHistory(mine);
  if (replay === mine) await show(at);
}

async function show(wanted) {
  const mine = replay;
  if (!mine.history) return;
  const { count, look } = mine.history;
  const at = (mine.at = Math.max(0, Math.min(wanted, count)));
  $("scrub").value = at;
  const game = await get(`${mine.path}/${at}`);
  if (replay !== mine || mine.at !== at) return;
  if (mine.isStored) history.replaceState(null, "", `#${encodeURIComponent(mine.id)}/${at}`);
  document.body.classList.remove("lights");
  $("table").classList.remove("menu");
  drawFloor(look, false);
  drawSquares(game.labels);
  drawArrows({ last: game.arrows });
  drawPieces(look, game.pieces);
  drawSeats(look, game.seats);
  $("title").textContent = `${game.title}, replay`;
  $("prompt").textContent = `Action ${at} of ${count}. ${game.over ? game.standing : ""}`;
  Object.assign($("note"), { textContent: game.call, className: "" });
  $("note").scrollTop = $("note").scrollHeight;
  $("announce").textContent = game.call;
  $("charts").replaceChildren(...leadChart(mine.history, at), ...diceChart(mine.history));
}

// The replay of the game in play grows with it, and stays at its end if it was there.
export async function followLive() {
  const mine = replay;
  const { stamp, saved_as: savedAs } = table.state;
  mine.stamp ||= stamp;
  if (savedAs !== mine.id || stamp === mine.followed || !mine.history) return;
  mine.followed = mine.stamp = stamp;
  const atEnd = mine.at === mine.history.count;
  await fetchHistory(mine).catch(fail);
  if (replay === mine) await show(atEnd ? Infinity : mine.at).catch(fail);
}

export function leave() {
  if (location.hash) history.pushState(null, "", location.pathname);
  if (replay) setReplay(null);
}

async function share() {
  const record = await getText(`${replay.path}/record`);
  const page = new URL(table.hello?.page_for_links ?? location.pathname, location.href);
  const value = linkTo(page.href, record, replay.at);
  const link = make("input", { type: "text", readOnly: true, value, ariaLabel: "The link" });
  const isOnlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(page.hostname);
  const use = isOnlyHere
    ? "It opens on this computer. To send the game to someone else, use Download."
    : "Copy it, and send it.";
  openDialog("A link to this moment", make("p", {}, `It carries the whole game, and nothing else. ${use}`), link);
  link.select();
}

// On a page that may play, the game joins the past games, once. On any other it is only shown.
async function openCarried(hash) {
  setReplay({ id: null, history: null });
  $("prompt").textContent = "A game from a link";
  const { record, at } = readLink(hash);
  const { id, is_stored: isStored } = await upload("link", new File([record], "the link"));
  await open(id, at, isStored);
}

function followAddress() {
  const [id, at] = location.hash.slice(1).split("/");
  if (location.hash === LIST) {
    setReplay(null);
    return listGames();
  }
  $("dialog").close();
  if (!id) setReplay(null);
  else if (carriesGame(location.hash)) openCarried(location.hash).catch(fail);
  else if (replay?.id === decodeURIComponent(id)) show(Number(at) || 0).catch(fail);
  else open(decodeURIComponent(id), Number(at) || 0).catch(fail);
}

function playOn() {
  order("continue", replay.stamp, { game: replay.id, count: replay.at }).then(leave, (error) => {
    if (!isStale(error)) return fail(error);
    replay.stamp = table.state.stamp;
    fail(new Error("someone has played on the table meanwhile. Press again to put that game away"));
  });
}

export function startReplay(draw) {
  redraw = draw;
  $("library").onclick = () => (location.hash = LIST);
  $("scrub").oninput = () => show(Number($("scrub").value)).catch(fail);
  $("step-back").onclick = () => show(replay.at - 1).catch(fail);
  $("step-on").onclick = () => show(replay.at + 1).catch(fail);
  $("download").onclick = () => download(`${replay.path}/record`, `${replay.id}.pdn`).catch(fail);
  $("share").onclick = () => share().catch(fail);
  $("leave").onclick = leave;
  $("go-on").onclick = playOn;
  $("dialog").addEventListener("close", () => location.hash === LIST && !$("dialog").open && leave());
  addEventListener("hashchange", followAddress);
  if (location.hash) followAddress();
}
