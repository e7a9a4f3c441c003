// The list of past games, with search, import and download.

import { $, make, openDialog, sentence } from "./dom.js";
import { download, get, table, upload } from "./link.js";

const TYPING_MS = 200;
const counted = (number, thing) => `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
const problemsOf = (problems) => problems.map((problem) => make("p", { className: "problem" }, problem));
const fail = (error) => ($("dialog-error").textContent = sentence(error.message));

const downloadAll = () => download("records", "pawboard.pdn").catch(fail);

// On the site, where the browser has not promised to keep the games.
export function storageNote() {
  if (!table.storageMayGo) return [];
  const words =
    "This browser may erase your games: Safari does after a week without a visit. To keep them, add Pawboard to " +
    "your home screen (under Share, or in the browser's menu) and play there, or now and then ";
  const save = make("button", { type: "button", className: "link", onclick: downloadAll }, "download them");
  return [make("small", { id: "storage-note" }, words, save, ".")];
}

function row(game) {
  const event = [game.event, game.round && `round ${game.round}`]
    .filter((part) => part && !part.endsWith("?"))
    .join(", ");
  const when = [game.date, game.time.slice(0, 5)].join(" ").trim();
  const facts = [game.title, event, when, counted(game.actions, "action"), game.outcome];
  return make(
    "a",
    { className: "button past", href: `#${encodeURIComponent(game.id)}/${game.actions}` },
    make("b", {}, game.players.join(" v ")),
    make("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

export function listGames() {
  const list = make("div", { className: "stack" });
  const news = make("div", { role: "status" });
  const search = make("input", { type: "search", placeholder: "Search by player, event or date", ariaLabel: "Search" });
  let timer;

  async function show(skip) {
    const words = search.value;
    const { games, next, total, problems } = await get(`games?skip=${skip}&search=${encodeURIComponent(words)}`);
    if (words !== search.value) return;
    const none = words ? "No game has those words." : "No games yet. Every game that you play is kept here.";
    if (!skip) list.replaceChildren(...problemsOf(problems), make("small", {}, total ? counted(total, "game") : none));
    list.append(...games.map(row));
    const older = make("button", { onclick: () => show(next).then(() => older.remove(), fail) }, "Older games");
    if (next) list.append(older);
  }

  async function add({
    target: {
      files: [file],
    },
  }) {
    news.replaceChildren(`Reading ${file.name}…`);
    const { said, problems } = await upload("games", file);
    news.replaceChildren(said, ...problemsOf(problems));
    await show(0);
  }

  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => show(0).catch(fail), TYPING_MS);
  };
  const picker = make("input", { type: "file", className: "unseen", onchange: (event) => add(event).catch(fail) });
  const tools = make(
    "div",
    { className: "row" },
    search,
    make("label", { className: "button plays" }, "Import", picker),
    make("button", { onclick: downloadAll }, "Download all"),
  );
  openDialog("Past games", tools, ...storageNote(), news, list);
  show(0).catch(fail);
}
