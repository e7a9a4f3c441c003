// The players, and how to play.

import { $, make, openDialog, settle } from "./dom.js";
import { isSeatTag, seatRows, submitting } from "./forms.js";
import { order, table } from "./link.js";
import { replayedLook } from "./replay.js";

const KEYS =
  "P pops, U takes back, H asks for a hint, F turns the board. Tab to the board, then use the arrows and Enter.";

const gameCalled = (name) => table.hello.games.find((game) => game.name === name);

function confirm(question, yes, send, refusal = "No, play on") {
  const no = make("button", { onclick: () => $("dialog").close() }, refusal);
  const buttons = make("div", { className: "row" }, no, make("button", { onclick: () => settle(send()) }, yes));
  openDialog(question, buttons);
  no.focus();
}

export function reopen() {
  const { stamp } = table.state;
  confirm("Take back the end of this game?", "Yes, take it back", () => order("undo", stamp), "No, leave it");
}

// Its orders are for the game as it stood when the dialog opened.
export function players() {
  const { stamp, game } = table.state;
  const tags = Object.fromEntries(Object.entries(game.tags).filter(([tag]) => isSeatTag(tag)));
  const ending = (label, question, what, details) => {
    const onclick = () => confirm(question, `Yes, ${label}`, () => order(what, stamp, details));
    return make("button", { disabled: game.over, onclick }, label[0].toUpperCase() + label.slice(1));
  };
  const resigning = game.seats.map(({ name }, at) =>
    ending(`${name} resigns`, `Does ${name} give up?`, "resign", { number: at + 1 }),
  );
  const rows = seatRows(gameCalled(game.name), game.seats.length, tags);
  openDialog(
    "Who is playing",
    submitting("Save", () => order("seat", stamp, { tags }), ...rows),
    make(
      "div",
      { className: "row" },
      ...resigning,
      ending("we agree a draw", "Does everyone agree to a draw?", "draw"),
    ),
  );
}

export function howToPlay() {
  const { hello, state } = table;
  const [first] = hello.games;
  const onShow = replayedLook() ?? (state?.game && table.look);
  const { title, rules } = onShow || { title: first.title, rules: [["The game", first.help]] };
  const list = (lines) => make("ul", {}, ...lines.map((line) => make("li", {}, line)));
  const sections = rules.flatMap(([name, lines]) => [make("h3", {}, name), list(lines)]);
  const lights = hello.palettes[state?.palette ?? "standard"].key.map(([, seen, means]) => `${seen}: ${means}`);
  openDialog(
    `How to play ${title}`,
    ...sections,
    make("h3", {}, "Keys"),
    make("p", {}, KEYS),
    make("details", {}, make("summary", {}, "If you have built a Pawboard: its lights"), list(lights)),
  );
}
