// The list of past games, with search, import and download.

import { $, fieldOf, make, openDialog, problem, showInDialog, takeFile } from "../common/dom.js";
import { msg, plural, withLink } from "../common/words.js";
import { download, get, post, upload } from "../net/link.js";

/** @import { GameList, Imported, ListedGame } from "../contract.js" */

let lastSearch = "";
let storageMayGo = false;

/** @param {boolean} mayGo  on the site: the browser has not promised to keep the games */
export function noteStorage(mayGo) {
  storageMayGo = mayGo;
}

const TYPING_MS = 200;

const downloadAll = () => download("records", "pawboard.pdn").catch(showInDialog);

// On the site, where the browser has not promised to keep the games.
export function storageNote() {
  if (!storageMayGo) return [];
  const words = msg(
    "This browser may erase your games: Safari does after a week without a visit. To keep them, add Pawboard to " +
      "your home screen (under Share, or in the browser's menu) and play there, or now and then {link}.",
  );
  const save = make("button", { type: "button", className: "link", onclick: downloadAll }, msg("download them"));
  return [make("small", { id: "storage-note" }, ...withLink(words, save))];
}

/**
 * Records write a question mark for what is not known.
 * @param {string} tag
 */
const isGiven = (tag) => tag !== "" && !tag.endsWith("?");

/** @param {ListedGame} game */
function row({ id, title, event, round, date, time, actions, outcome, players, remarks }) {
  const occasion = [isGiven(event) && event, isGiven(round) && msg("round {round}", { round })];
  const when = [date, time.slice(0, 5)].join(" ").trim();
  const length = plural("{count} action", "{count} actions", { count: actions });
  const facts = [title, ...remarks, occasion.filter(Boolean).join(", "), when, length, outcome];
  const names = players.reduce((one, other) => msg("{one} v {other}", { one, other }));
  return make(
    "a",
    { className: "button past", href: `#${encodeURIComponent(id)}/${actions}` },
    make("b", {}, names),
    make("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {number} total
 * @param {string} search
 */
function summary(total, search) {
  if (total) return plural("{count} game", "{count} games", { count: total });
  return search ? msg("No game has those words.") : msg("No games yet. Every game that you play is kept here.");
}

async function listRemoved() {
  /** @type {GameList} */
  const { games } = await get("games", { removed: "yes" });
  const rows = games.map((game) => {
    const onclick = () => post(`games/${encodeURIComponent(game.id)}/restore`).then(listGames, showInDialog);
    return make("div", { className: "row" }, row(game), make("button", { onclick }, msg("Bring it back")));
  });
  openDialog(msg("Removed games"), make("button", { onclick: listGames }, msg("Back")), ...rows);
}

export function listGames() {
  const list = make("div", { className: "stack" });
  const news = make("div", { role: "status" });
  const placeholder = msg("Search by player, event or date");
  const search = make("input", { type: "search", placeholder, value: lastSearch, ariaLabel: msg("Search") });
  const bin = make("button", { className: "plays", hidden: true, onclick: () => listRemoved().catch(showInDialog) });
  let timer = 0;

  /** @param {number} skip */
  async function show(skip) {
    const words = search.value;
    /** @type {GameList} */
    const { games, next, total, removed, problems } = await get("games", { skip: String(skip), search: words });
    if (words !== search.value) return;
    if (!skip) list.replaceChildren(...problems.map(problem), make("small", {}, summary(total, words)));
    bin.hidden = !removed;
    bin.textContent = plural("{count} removed game", "{count} removed games", { count: removed });
    list.append(...games.map(row));
    if (!next) return;
    const older = make("button", {}, msg("Older games"));
    older.onclick = () => {
      older.disabled = true;
      show(next).then(
        () => older.remove(),
        (error) => {
          older.disabled = false;
          showInDialog(error);
        },
      );
    };
    list.append(older);
  }

  /** @param {Event} event */
  async function add(event) {
    const file = takeFile(fieldOf(event));
    if (!file) return;
    $("dialog-error").textContent = "";
    news.replaceChildren(msg("Reading {file}…", { file: file.name }));
    /** @type {Imported} */
    const { said, problems } = await upload("games", file).finally(() => news.replaceChildren());
    news.replaceChildren(said, ...problems.map(problem));
    await show(0);
  }

  search.oninput = () => {
    lastSearch = search.value;
    news.replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(() => show(0).catch(showInDialog), TYPING_MS);
  };
  const picker = make("input", { type: "file", className: "unseen" });
  picker.onchange = (event) => add(event).catch(showInDialog);
  const tools = make(
    "div",
    { className: "row" },
    search,
    make("label", { className: "button plays" }, msg("Import"), picker),
    make("button", { onclick: downloadAll }, msg("Download all")),
    bin,
  );
  openDialog(msg("Past games"), tools, ...storageNote(), news, list);
  show(0).catch(showInDialog);
}
