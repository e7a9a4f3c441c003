// Stepping through a past game. The address says what is on show: #games for the list, and #ID/N for a move.
// A link may also carry a game of its own: see game-links.js.

import { $, fill, button, dialog, make, openDialog, problem, reasonOf, showNote, showPrompt } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { msg } from "../common/words.js";
import { carriesGame, carriesMove, linkTo, readLink } from "../net/game-links.js";
import { download, get, getText, order, post, Stale, upload } from "../net/link.js";
import * as told from "../net/told.js";
import { hideEnding } from "../play/ending.js";
import { nudgeFor } from "../play/nudge.js";
import { drawSeats } from "../play/seats.js";
import { board, drawFloor } from "../play/table-board.js";
import { linkField } from "../set-up/forms.js";
import { diceChart, leadChart } from "./charts.js";
import { listGames } from "./library.js";
import { lookBack } from "./look-back.js";
import { putOnShow, replayOnShow } from "./on-show.js";

/** @import { History, Moment, OpenedLink, State } from "../contract.js" */
/** @import { Replay } from "./on-show.js" */

let openMove = () => {};

/** @param {() => void} opener  on the site: opens the link of a move */
export function onMoveLink(opener) {
  openMove = opener;
}

const LIST = "#games";
const scrub = /** @type {HTMLInputElement} */ ($("scrub"));

/** @param {unknown} error */
const fail = (error) => showNote(reasonOf(error), true);

/** @param {Replay} replay */
const pathOf = ({ id }) => `games/${encodeURIComponent(id)}`;

/** @param {Replay | null} replay */
function setReplay(replay) {
  putOnShow(replay);
  document.body.classList.toggle("replaying", replay !== null);
  $("replay").hidden = $("charts").hidden = !replay;
  $("look-back").hidden = true;
  $("why").hidden = false;
  $("remove").hidden = !replay?.isStored;
  redraw();
}

/**
 * @param {string} id
 * @param {boolean} isStored
 * @returns {Replay}
 */
function begin(id, isStored) {
  const stamp = told.state?.stamp ?? "";
  const replay = { id, isStored, at: 0, history: null, found: null, stamp, followed: stamp };
  setReplay(replay);
  return replay;
}

/** @param {Replay} replay */
async function fetchHistory(replay) {
  /** @type {History} */
  const fetched = await get(`${pathOf(replay)}/history`);
  replay.history = fetched;
  scrub.max = String(fetched.count);
}

/**
 * @param {string} id
 * @param {number} at
 */
async function open(id, at, isStored = true) {
  const replay = begin(id, isStored);
  showPrompt(msg("A past game"));
  await fetchHistory(replay);
  if (replayOnShow === replay) await show(at);
}

/** @param {number} wanted  how many actions have been played */
async function show(wanted) {
  const replay = replayOnShow;
  if (!replay?.history) return;
  const at = Math.max(0, Math.min(wanted, replay.history.count));
  replay.at = at;
  scrub.value = String(at);
  /** @type {Moment} */
  const moment = await get(`${pathOf(replay)}/${at}`);
  if (replayOnShow !== replay || replay.at !== at) return;
  if (replay.isStored) history.replaceState(null, "", `#${encodeURIComponent(replay.id)}/${at}`);
  drawMoment(moment, replay.history, at);
}

/**
 * @param {Moment} moment
 * @param {History} whole
 * @param {number} at
 */
function drawMoment(moment, whole, at) {
  const { count, look } = whole;
  document.body.classList.remove("lights");
  hideEnding();
  nudgeFor("");
  fill($("subjects"), null, () => []);
  $("table").classList.remove("menu");
  drawFloor(look, false);
  board.drawSquares(moment.labels, { alarm: moment.alarms });
  const found = replayOnShow?.found;
  const isFound = found && !found.is_luck && found.at === at + 1;
  const paths = (/** @type {number[]} */ path) => (path.length ? [path] : []);
  board.drawArrows(isFound ? { played: paths(found.played), hint: paths(found.better) } : { last: moment.arrows });
  const goesOnAsItself = whole.is_open && at === count && !whole.is_practice;
  $("go-on").textContent = goesOnAsItself ? msg("Play on from here") : msg("Try it from here, for practice");
  board.pieces.draw(look, moment.pieces);
  drawSeats(look, moment.seats);
  const title = whole.is_practice ? msg("{title}, practice", { title: moment.title }) : moment.title;
  $("title").textContent = msg("{title}, replay", { title });
  showPrompt(`${msg("Action {at} of {count}.", { at, count })} ${moment.over ? moment.standing : ""}`);
  const key = isFound && found.played.length ? msg("Red is what was played, and green is better.") : "";
  showNote(isFound ? `${found.words} ${key}` : [moment.call, ...moment.comments].join(" "));
  $("announce").textContent = moment.call;
  $("charts").replaceChildren(...leadChart(whole, at), ...diceChart(whole));
}

/**
 * The replay of the game in play grows with it, and stays at its end if it was there.
 * @param {Replay} replay
 * @param {State} state
 */
export async function followLive(replay, { stamp, saved_as: savedAs }) {
  replay.stamp ||= stamp;
  drawFloor(replay.history?.look ?? told.look ?? known(told.hello).games[0].floor, false);
  if (savedAs !== replay.id || stamp === replay.followed || !replay.history) return;
  replay.followed = replay.stamp = stamp;
  const isAtEnd = replay.at === replay.history.count;
  await fetchHistory(replay).catch(fail);
  if (replayOnShow === replay) await show(isAtEnd ? Infinity : replay.at).catch(fail);
}

export function leave() {
  if (location.hash) history.pushState(null, "", location.pathname);
  if (replayOnShow) setReplay(null);
}

/** @param {Replay} replay */
async function share(replay) {
  const record = await getText(`${pathOf(replay)}/record`);
  const address = new URL(told.hello?.page_for_links ?? location.pathname, location.href);
  const link = linkField(linkTo(address.href, record, replay.at));
  const isOnlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(address.hostname);
  const use = isOnlyHere
    ? msg("It opens on this computer. To send the game to someone else, use Download.")
    : msg("Copy it, and send it.");
  const about = make("p", {}, `${msg("It carries the whole game, and nothing else.")} ${use}`);
  openDialog(msg("A link to this moment"), about, link);
  link.querySelector("input")?.select();
}

/**
 * On a page that may play, the game joins the past games, once. On any other it is only shown.
 * @param {string} hash
 */
async function openCarried(hash) {
  begin("", false);
  showPrompt(msg("A game from a link"));
  const { record, at } = readLink(hash);
  /** @type {OpenedLink} */
  const { id, is_stored: isStored } = await upload("link", new File([record], msg("the link")));
  await open(id, at, isStored);
}

function followAddress() {
  const [id, at] = location.hash.slice(1).split("/");
  if (location.hash === LIST) {
    setReplay(null);
    return listGames();
  }
  if (carriesMove(location.hash)) return openMove();
  dialog.close();
  if (!id) setReplay(null);
  else if (carriesGame(location.hash)) openCarried(location.hash).catch(giveUp);
  else if (at === "why") openStored(id, Infinity).then(() => $("why").click(), giveUp);
  else openStored(id, Number(at) || 0).catch(giveUp);
}

/** @type {(encodedId: string, at: number) => Promise<void>} */
async function openStored(encodedId, at) {
  const id = new URLSearchParams(`id=${encodedId}`).get("id") ?? "";
  await (replayOnShow?.id === id ? show(at) : open(id, at));
}

/**
 * Back to the table, with the reason.
 * @param {unknown} error
 */
function giveUp(error) {
  leave();
  openDialog(msg("That link does not open"), problem(reasonOf(error)));
}

/** @param {Replay} replay */
function startLookingBack(replay) {
  return lookBack(replay, pathOf(replay), (found) => {
    replay.found = found;
    show(found.is_luck ? found.at : found.at - 1).catch(fail);
    scrollTo(0, 0);
  });
}

/** @param {Replay} replay */
async function remove(replay) {
  await post(`${pathOf(replay)}/remove`);
  location.hash = LIST;
}

/** @param {Replay} replay */
async function playOn(replay) {
  try {
    await order({ do: "continue", game: replay.id, count: replay.at }, replay.stamp);
  } catch (error) {
    if (!(error instanceof Stale)) throw error;
    replay.stamp = known(told.state).stamp;
    throw new Error(msg("someone has played on the table meanwhile. Press again to put that game away"));
  }
  leave();
}

/**
 * Gives a button of the replay its work. A second tap is ignored while `isSlow` work is under way.
 * @param {string} id
 * @param {(replay: Replay) => Promise<unknown>} work
 */
function onPress(id, work, isSlow = false) {
  let isBusy = false;
  button(id).onclick = async () => {
    if (isBusy || !replayOnShow) return;
    isBusy = isSlow;
    await work(replayOnShow).catch(fail);
    isBusy = false;
  };
}

export function startReplay() {
  $("library").onclick = () => (location.hash = LIST);
  button("library").disabled = false;
  scrub.oninput = () => show(Number(scrub.value)).catch(fail);
  onPress("step-back", ({ at }) => show(at - 1));
  onPress("step-on", ({ at }) => show(at + 1));
  onPress(
    "download",
    (replay) => download(`${pathOf(replay)}/record`, replay.id + (replay.history?.suffix ?? "")),
    true,
  );
  onPress("share", share, true);
  onPress("why", startLookingBack, true);
  onPress("remove", remove, true);
  onPress("go-on", playOn, true);
  $("leave").onclick = leave;
  dialog.addEventListener("close", () => location.hash === LIST && !dialog.open && leave());
  addEventListener("hashchange", followAddress);
  if (location.hash) followAddress();
}
