// New game, players and how to play. The server describes each game's options.

import { $, make, openDialog, sentence, settle, sprite } from "./dom.js";
import { get, order, table } from "./link.js";

const LEVELS = [["", "A person"], ["easy", "Computer: easy"], ["normal", "Computer: normal"], ["hard", "Computer: hard"]];
const LIGHTS = [
  "Faint: a piece stands here.",
  "Bright: you may choose this. Press it.",
  "Pulsing: what the popper would choose.",
  "Blinking: a hand is needed. Red means take it off, gold means crown it.",
];

const gameCalled = (name) => table.hello.games.find((game) => game.name === name);

function choice(options, value, properties) {
  return make("select", properties, ...options.map(([key, label]) => make("option", { value: key, selected: key === value }, label)));
}

function seatRows(game, count, tags) {
  return game.seats.slice(0, count).map((placeholder, at) => {
    const [name, level] = [`Name${at + 1}`, `Computer${at + 1}`];
    const keep = (tag) => (event) => { tags[tag] = event.target.value; };
    return make("div", { className: "row" },
      make("input", { type: "text", name, placeholder, maxLength: 20, value: tags[name] ?? "", ariaLabel: `Name for ${placeholder}`, oninput: keep(name) }),
      choice(LEVELS, tags[level] ?? "", { name: level, ariaLabel: `Who plays ${placeholder}`, onchange: keep(level) }));
  });
}

function field(spec, game, tags, redraw) {
  const { kind, tag, label } = spec;
  const set = (value) => { tags[tag] = value; };
  if (kind === "switch") {
    const checked = tags[tag] ? tags[tag] === "on" : spec.default;
    return make("label", {}, make("input", { type: "checkbox", name: tag, checked, onchange: (event) => set(event.target.checked ? "on" : "off") }), label);
  }
  if (kind === "flag") {
    const chosen = (tags[tag] ?? "").split(" ").filter(Boolean);
    const mixes = (value) => !spec.alone && !game.form.find((other) => other.value === value)?.alone;
    const onchange = (event) => {
      set((event.target.checked ? [...chosen.filter(mixes), spec.value] : chosen.filter((value) => value !== spec.value)).join(" "));
      redraw(spec.value);
    };
    return make("label", {}, make("input", { type: "checkbox", name: spec.value, checked: chosen.includes(spec.value), onchange }), label);
  }
  if (kind === "text") {
    return make("label", { className: "wide" }, label,
      make("input", { type: "text", name: tag, placeholder: spec.example, value: tags[tag] ?? "", oninput: (event) => set(event.target.value) }));
  }
  if (spec.file) return fileField(spec, tags, redraw);
  const numbers = Array.from({ length: spec.high - spec.low + 1 }, (_, at) => Array(2).fill(String(spec.low + at)));
  if (kind === "seats") tags[tag] ??= String(spec.default);
  const onchange = (event) => { set(event.target.value); redraw(tag); };
  return make("label", {}, label, choice(numbers, tags[tag] ?? String(spec.default), { name: tag, onchange }));
}

function fileField({ label, file: kind, tag: first, tags: own }, tags, redraw) {
  if (tags[first]) {
    const onclick = () => { own.forEach((tag) => delete tags[tag]); redraw(); };
    return make("div", { className: "row" }, `Your own ${kind}.`, make("button", { type: "button", onclick }, "Use the standard one"));
  }
  const onchange = async ({ target: { files: [file] } }) => {
    try {
      Object.assign(tags, await get(`${kind}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file }));
      redraw();
    } catch (error) {
      $("dialog-error").textContent = sentence(error.message);
    }
  };
  return make("label", { className: "wide" }, label, make("input", { type: "file", onchange }));
}

function form(button, send, ...children) {
  const onsubmit = (event) => { event.preventDefault(); settle(send()); };
  return make("form", { onsubmit }, ...children, make("button", { className: "main" }, button));
}

export function newGame(name = table.state.game?.name ?? table.hello.games[0].name) {
  const game = gameCalled(name);
  const last = table.state.game?.tags ?? {};
  const carried = (tag) => /^(Name|Computer)/.test(tag) || (last.Game === name && game.form.some((spec) => spec.kind !== "text" && (spec.tags ?? [spec.tag]).includes(tag)));
  const tags = { ...Object.fromEntries(Object.entries(last).filter(([tag]) => carried(tag))), Game: name };
  for (const spec of game.form) if (spec.file) Object.assign(tags, table.hello[spec.file]);

  const redraw = (focus) => {
    const counter = game.form.find((spec) => spec.kind === "seats");
    const fields = game.form.map((spec) => field(spec, game, tags, redraw));
    const count = counter ? Number(tags[counter.tag]) : game.seats.length;
    const seated = () => Object.fromEntries(Object.entries(tags).filter(([tag]) => !(Number(tag.at(-1)) > count)));
    const picks = table.hello.games.map((other) =>
      make("button", { ariaPressed: other === game, onclick: () => newGame(other.name) },
        sprite(other.emblem), make("b", {}, other.title), make("small", {}, other.blurb)));
    const rules = make("details", { open: $("dialog").querySelector("details")?.open && $("dialog").open },
      make("summary", {}, "Variations and house rules"), make("div", { className: "stack" }, ...fields.slice(counter ? 1 : 0)));
    openDialog("New game", make("div", { className: "games" }, ...picks),
      form("Start", () => order("new", { tags: seated() }), counter ? fields[0] : null, ...seatRows(game, count, tags), rules));
    $("dialog").querySelector(focus ? `[name=${focus}]` : "[aria-pressed=true]").focus();
  };
  redraw();
}

export function players() {
  const { name, seats, tags, over } = table.state.game;
  const changed = { ...tags };
  const send = () => order("seat", { tags: Object.fromEntries(Object.entries(changed).filter(([tag]) => /^(Name|Computer)/.test(tag))) });
  const ending = (label, what, details) => make("button", { disabled: over, onclick: () => settle(order(what, details)) }, label);
  openDialog("Who is playing", form("Save", send, ...seatRows(gameCalled(name), seats.length, changed)),
    make("div", { className: "row" }, ...seats.map((seat, at) => ending(`${seat.name} resigns`, "resign", { number: at + 1 })), ending("We agree a draw", "draw")));
}

export function howToPlay() {
  const game = gameCalled(table.state.game?.name) ?? table.hello.games[0];
  const list = (lines) => make("ol", {}, ...lines.map((line) => make("li", {}, line)));
  openDialog(`How to play ${game.title}`, list(game.help), make("b", {}, "The lights"), ...LIGHTS.map((line) => make("p", {}, line)),
    make("small", {}, "Keys: P presses the popper, U takes back, H asks for a hint. Tab to the board, then use the arrows and Enter."));
}
