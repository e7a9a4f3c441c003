// Pieces that several dialogs share.

import { make, settle } from "./dom.js";
import { table } from "./link.js";

const LEVELS = [["", "A person"], ...["easy", "normal", "hard"].map((level) => [level, `Computer: ${level}`])];

export const isSeatTag = (tag) => /^(Name|Computer)\d$/.test(tag);

export function choice(options, value, properties) {
  const items = options.map(([key, label]) => make("option", { value: key, selected: key === value }, label));
  return make("select", properties, ...items);
}

// A name and a player for each seat. What is typed goes into `tags` at once.
export function seatRows(game, count, tags) {
  return game.seats_by_palette[table.state.palette].slice(0, count).map((usual, at) => {
    const [name, level] = [`Name${at + 1}`, `Computer${at + 1}`];
    const keep = (event) => (tags[event.target.name] = event.target.value);
    const typed = { type: "text", name, placeholder: usual, maxLength: 20, value: tags[name] ?? "", oninput: keep };
    return make(
      "div",
      { className: "row" },
      make("input", { ...typed, ariaLabel: `Name for ${usual}` }),
      choice(LEVELS, tags[level] ?? "", { name: level, ariaLabel: `Who plays ${usual}`, onchange: keep }),
    );
  });
}

export function submitting(button, send, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    settle(send());
  };
  return make("form", { onsubmit }, ...children, make("button", { className: "main" }, button));
}
