// Who has won what, who leads whom, and what the last game changed.

import { $, make, openDialog, showInDialog } from "../common/dom.js";
import { msg } from "../common/words.js";
import { get, post } from "../net/link.js";
import { choice } from "../set-up/forms.js";
import { raceChart } from "./charts.js";

/** @import { Standings, StandingsTable, State } from "../contract.js" */
/** @typedef {{ month: string, imported: string }} Filter  each is "yes" or "" */

let changeFor = ""; // the stamp of the ending whose news has been fetched

const COLUMNS = [msg("Played"), msg("Won"), msg("Drawn"), msg("In a row"), msg("Best run")];

/** @param {StandingsTable} table */
function tableOf({ title, rows }) {
  const head = make("tr", {}, make("td"), ...COLUMNS.map((words) => make("th", { scope: "col" }, words)));
  const lines = rows.map(([name, numbers]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...numbers.map((number) => make("td", {}, String(number)))),
  );
  return make("table", {}, make("caption", {}, title), head, ...lines);
}

/**
 * @param {Standings} standings
 * @param {() => void} again
 */
function merging({ names, merged }, again) {
  /** @type {(person: string, into: string) => Promise<void>} */
  const send = (person, into) => post("merge", { person, into }).then(again, showInDialog);
  const options = names.map((name) => [name, name]);
  const one = choice(options, names[1], { name: "person", ariaLabel: msg("This name") });
  const other = choice(options, names[0], { name: "into", ariaLabel: msg("is the same person as") });
  const merge = make("button", { onclick: () => send(one.value, other.value) }, msg("Merge them"));
  const undoing = merged.map(([name, into]) => {
    const undo = make("button", { onclick: () => send(name, "") }, msg("Part them again"));
    return make("div", { className: "row" }, msg("{name} counts as {other}.", { name, other: into }), undo);
  });
  const row = make("div", { className: "row" }, one, msg("is the same person as"), other, merge);
  const summary = make("summary", {}, msg("Two names for one person"));
  return make(
    "details",
    { className: "plays", open: merged.length > 0 },
    summary,
    make("div", { className: "stack" }, row, ...undoing),
  );
}

/** @param {Filter} filter */
async function show(filter) {
  /** @type {Standings} */
  const standings = await get("standings", filter);
  /** @type {(name: keyof Filter, words: string) => HTMLElement} */
  const tick = (name, words) => {
    const onchange = () => show({ ...filter, [name]: filter[name] ? "" : "yes" }).catch(showInDialog);
    return make(
      "label",
      {},
      make("input", { type: "checkbox", name, checked: Boolean(filter[name]), onchange }),
      words,
    );
  };
  const results = standings.tables.length
    ? [
        ...standings.tables.map(tableOf),
        make("ul", {}, ...standings.leads.map((lead) => make("li", {}, lead))),
        ...raceChart(standings.race),
      ]
    : [make("p", {}, msg("A game counts here once it is finished, if its players gave their names."))];
  openDialog(
    msg("Standings"),
    make("h3", {}, standings.headline),
    make(
      "div",
      { className: "row" },
      tick("month", msg("Only this month")),
      tick("imported", msg("With imported games")),
    ),
    ...results,
    merging(standings, () => show(filter)),
  );
}

export function showStandings() {
  openDialog(msg("Standings"));
  show({ month: "", imported: "" }).catch(showInDialog);
}

/** @param {State} state */
export async function drawChange({ game, stamp, saved_as: savedAs }) {
  const ending = game?.over && savedAs ? stamp : "";
  if (changeFor === ending) return;
  changeFor = ending;
  $("change").hidden = true;
  /** @type {string[]} */
  const news = ending ? await get(`games/${encodeURIComponent(savedAs)}/change`).catch(() => []) : [];
  if (changeFor !== ending || !news.length) return;
  $("change").replaceChildren(
    make("p", {}, news.join(" ")),
    make("button", { onclick: showStandings }, msg("Standings")),
  );
  $("change").hidden = false;
}
