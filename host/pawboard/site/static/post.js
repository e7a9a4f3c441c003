// Playing by links, with no server: "Send my move" makes one, and opening one goes on with its game.

import { $, make, openDialog, problem, reasonOf, showInDialog } from "./common/dom.js";
import { known } from "./common/known.js";
import { onRedraw } from "./common/redraw.js";
import { msg } from "./common/words.js";
import { leave, onMoveLink } from "./library/replay.js";
import { carriesMove, linkTo, readLink } from "./net/game-links.js";
import { getText, order } from "./net/link.js";
import * as told from "./net/told.js";
import { linkField } from "./set-up/forms.js";
import { keep, recall } from "./set-up/settings.js";

const OWN_DICE = msg("Each side's own browser rolls its dice, so play with someone you trust.");

async function send() {
  const { saved_as: savedAs, game } = known(told.state);
  openDialog(msg("Send my move"));
  if (!savedAs || !game) throw new Error(msg("make a move first"));
  const record = await getText(`games/${encodeURIComponent(savedAs)}/record`);
  const link = linkTo(new URL(location.pathname, location.href).href, record, game.count).replace("#", "#move&");
  keep("post", game.tags.Id);
  const about = msg("Send this link. Opening it goes on with this game, and they send you one back.");
  openDialog(
    msg("Send my move"),
    make("p", {}, game.standing),
    make("p", {}, about),
    linkField(link),
    make("small", {}, OWN_DICE),
  );
  draw();
}

/**
 * @param {string} hash
 * @param {boolean} mayReplace  whether the person has agreed to put the game in play away
 */
async function receive(hash, mayReplace = false) {
  leave();
  try {
    const { record } = readLink(hash.replace("#move&", "#"));
    const { words, calls, asks } = await order({ do: "post", record, may_replace: mayReplace }, "");
    if (asks) return askFirst(hash, [words, ...calls]);
    keep("post", record.match(/\[Id "([^"]*)"/)?.[1] ?? "");
    const list = make("ul", {}, ...calls.map((call) => make("li", {}, call)));
    const playOn = make("button", { className: "main", onclick: () => $("close").click() }, msg("Play on"));
    openDialog(msg("A game from a link"), make("p", {}, words), list, make("small", {}, OWN_DICE), playOn);
  } catch (error) {
    openDialog(msg("That link does not open"), problem(reasonOf(error)));
  }
  draw();
}

/**
 * @param {string} hash
 * @param {string[]} lines
 */
function askFirst(hash, lines) {
  const stay = make("button", { className: "main", onclick: () => $("close").click() }, msg("Keep the game in play"));
  const change = make("button", { onclick: () => receive(hash, true) }, msg("Play the link's game"));
  const paragraphs = lines.map((line) => make("p", {}, line));
  openDialog(msg("A game from a link"), ...paragraphs, make("div", { className: "row" }, stay, change));
}

function draw() {
  const game = told.state?.game;
  $("send-again").hidden = !game || recall("post") !== game.tags.Id;
  if (told.state?.ready && carriesMove(location.hash)) receive(location.hash);
}

export function startPost() {
  const onclick = () => send().catch(showInDialog);
  $("more").prepend(make("button", { id: "send", className: "in-game", disabled: true, onclick }, msg("Send my move")));
  $("seats").before(
    make("button", { id: "send-again", className: "main live", hidden: true, onclick }, msg("Send my move")),
  );
  $("invite").hidden = true;
  onMoveLink(draw);
  onRedraw(draw);
}
