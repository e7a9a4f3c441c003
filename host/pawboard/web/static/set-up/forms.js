// Pieces that several dialogs share.

import { fieldOf, make, settle, showInDialog, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import * as told from "../net/told.js";

/** @import { Offer, Tags } from "../contract.js" */
/** @import { Child } from "../common/dom.js" */

/** @type {Record<string, string>} */
export const LEVELS = { easy: msg("easy"), normal: msg("normal"), hard: msg("hard") };

const PLAYERS = [
  ["", msg("A person")],
  ...Object.entries(LEVELS).map(([value, level]) => [value, msg("Computer: {level}", { level })]),
];

/**
 * Those of a game's tags that say who plays.
 * @param {Tags} tags
 */
export const seatTags = (tags) =>
  Object.fromEntries(Object.entries(tags).filter(([tag]) => /^(Name|Computer|Coach)\d$/.test(tag)));

/**
 * @param {string[][]} options  each one's value and label
 * @param {string} value
 * @param {Partial<HTMLSelectElement>} properties
 */
export function choice(options, value, properties) {
  const items = options.map(([key, label]) => make("option", { value: key, selected: key === value }, label));
  return make("select", properties, ...items);
}

/**
 * A name and a player for each seat.
 * @param {Offer} game
 * @param {number} count
 * @param {Tags} tags  what is typed goes into these at once
 */
export function seatRows(game, count, tags) {
  /** @param {Event} event */
  const keep = (event) => (tags[fieldOf(event).name] = fieldOf(event).value);
  return game.seats_by_palette[known(told.state).palette].slice(0, count).map((seat, at) => {
    const [name, level] = [`Name${at + 1}`, `Computer${at + 1}`];
    const typed = { type: "text", name, placeholder: seat, maxLength: 20, value: tags[name] ?? "", oninput: keep };
    return make(
      "div",
      { className: "row seat" },
      sprite(game.seat_sprites[at] ?? ""),
      make("input", { ...typed, ariaLabel: msg("Name for {seat}", { seat }) }),
      choice(PLAYERS, tags[level] ?? "", { name: level, ariaLabel: msg("Who plays {seat}", { seat }), oninput: keep }),
    );
  });
}

/**
 * A form that closes its dialog once `send` has succeeded.
 * @param {string} label  of its button
 * @param {() => Promise<unknown>} send
 * @param {Child[]} children
 */
export function submitting(label, send, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    settle(send());
  };
  return make("form", { onsubmit }, ...children, make("button", { className: "main" }, label));
}

/**
 * A link to copy or to share.
 * @param {string} link
 */
export function linkField(link) {
  const field = make("input", { type: "text", readOnly: true, value: link, ariaLabel: msg("The link") });
  field.onfocus = () => field.select();
  const copy = make("button", { hidden: !navigator.clipboard }, msg("Copy"));
  copy.onclick = () => navigator.clipboard.writeText(link).then(() => (copy.textContent = msg("Copied")), showInDialog);
  const onclick = () => navigator.share({ url: link }).catch(() => {}); // the person may close the sheet
  return make(
    "div",
    { className: "row" },
    field,
    copy,
    make("button", { hidden: !navigator.share, onclick }, msg("Share")),
  );
}
