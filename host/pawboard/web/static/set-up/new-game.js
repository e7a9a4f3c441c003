// The dialog for a new game. The session describes each game's options as fields.

import { $, dialog, fieldOf, make, openDialog, problem, reasonOf, showInDialog, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { storageNote } from "../library/library.js";
import { get, order, Stale, upload } from "../net/link.js";
import * as told from "../net/told.js";
import { diceForm } from "../play/just-dice.js";
import { choice, seatRows, seatTags, submitting } from "./forms.js";
import { fairRows, peopleRow, setSteps, stepsOf } from "./people.js";
import { setUpPosition } from "./position.js";
import { choose, recall, settings } from "./settings.js";
import { wayInUse } from "./way.js";
import { wayRows } from "./ways.js";

/** @import { BoardGame, Field, FileField, FlagField, NumberField, Offer, Person, SwitchField, Tags, TextField } from "../contract.js" */

/** @type {(name: string, checked: boolean, label: string, onchange: () => void) => HTMLElement} */
const tick = (name, checked, label, onchange) =>
  make("label", {}, make("input", { type: "checkbox", name, checked, onchange }), label);

/** @param {Offer} game */
const numberFields = (game) => game.form.filter((field) => "goes_with" in field);

/**
 * The last game's options again, but from the start. A file that was named on the command line comes before those.
 * @param {Offer} game
 * @param {Tags} last
 * @returns {Tags}
 */
function firstOptions(game, last) {
  const lasting = game.form.filter(({ kind }) => kind !== "text");
  const tags = lasting.flatMap((field) => ("file" in field ? field.tags : [field.tag]));
  if (game.head_start) tags.push(game.head_start.tag);
  const again = Object.entries(last).filter(([tag]) => last.Game === game.name && tags.includes(tag));
  const fromFiles = game.form.map((field) => "file" in field && known(told.hello).files[field.file]);
  return Object.assign(Object.fromEntries(again), ...fromFiles);
}

/**
 * Those that the board's lights can show. If they can show none, the board itself says why at Start.
 * @param {number[]} unlit
 * @param {boolean} lightsArePieces
 */
function gamesToOffer(unlit, lightsArePieces) {
  const games = known(told.hello).games.filter((game) => !game.needs_a_board);
  const lit = games
    .filter((game) => !game.squares.some((cell) => unlit.includes(cell)))
    .filter((game) => !(lightsArePieces && game.needs_real_pieces));
  return lit.length ? lit : games;
}

function moreBoards() {
  const onclick = () => import("./shelf.js").then(({ showShelf }) => showShelf(newGame)).catch(showInDialog);
  return make("button", { id: "more-boards", onclick }, msg("More boards, or make your own"));
}

/**
 * A game on a board from a file is offered as if it were one more game.
 * @param {BoardGame} board
 * @returns {Offer}
 */
function offerOf({ title, tags, most_players: most }) {
  const game = known(known(told.hello).games.find(({ name }) => name === tags.Game));
  const fields = game.form.filter((field) => !("file" in field));
  return { ...game, title, form: fields.map((field) => (field.kind === "seats" ? { ...field, high: most } : field)) };
}

class Form {
  /** @param {BoardGame | null} chosen */
  constructor(chosen) {
    const state = known(told.state);
    const games = gamesToOffer(state.unlit, state.lights_are_pieces);
    const last = state.game?.tags ?? {};
    const lastOptions = state.game?.from_board ? {} : last;
    this.stamp = state.stamp;
    this.players = last.Elsewhere ? {} : seatTags(last); // somebody else's players are not at this table
    this.guided = recall("guided") === null ? !state.game : settings.guided;
    this.realDice = state.real_dice;
    this.optionsOpen = this.fairOpen = false;
    /** @type {Person[]} */
    this.people = [];
    /** @type {string[]} */
    this.tapped = [];
    this.options = new Map(games.map((game) => [game, firstOptions(game, lastOptions)]));
    this.game = games.find((game) => game.name === last.Game) ?? games[0];
    this.isChosen = Boolean(chosen);
    const board = chosen ?? state.game?.from_board;
    if (board) this.options.set((this.game = offerOf(board)), { ...board.tags });
    this.badFile = "";
  }

  get tags() {
    return known(this.options.get(this.game));
  }

  // The field that says how many play, if the game has one.
  get counter() {
    return numberFields(this.game).find(({ kind }) => kind === "seats");
  }

  get seats() {
    return this.counter ? Number(this.tags[this.counter.tag] ?? this.counter.default) : this.game.seats.length;
  }

  /** @param {Offer} game */
  pick(game) {
    this.game = game;
    this.badFile = "";
    this.draw(".games [aria-pressed=true]");
  }

  /**
   * @param {Tags} changes
   * @param {string} focus  the name of the field that keeps the focus
   */
  change(changes, focus) {
    Object.assign(this.tags, changes);
    this.draw(`[name=${focus}]`);
  }

  /** @param {Field} field */
  field(field) {
    if ("file" in field) return told.hello?.seat ? null : this.fileField(field);
    if (field.kind === "flag") return this.flagField(field);
    if (field.kind === "switch") return this.switchField(field);
    if (field.kind === "text") return this.textField(field);
    return field.goes_with ? null : this.numberField(field);
  }

  /** @param {SwitchField} field */
  switchField({ tag, label, default: usual }) {
    const on = this.tags[tag] ? this.tags[tag] === "on" : usual;
    return tick(tag, on, label, () => this.change({ [tag]: on ? "off" : "on" }, tag));
  }

  /** @param {TextField} field */
  textField({ tag, label, example }) {
    const input = make("input", { type: "text", name: tag, placeholder: example, value: this.tags[tag] ?? "" });
    input.oninput = () => void (this.tags[tag] = input.value);
    const { game } = this;
    const setUp = game.set_up;
    const onclick = () => setUp && setUpPosition(game, setUp, this.tags, (tags) => this.change(tags, tag));
    const byDragging =
      setUp && !told.hello?.seat && make("button", { type: "button", onclick }, msg("Set up a position"));
    return make("div", { className: "stack" }, make("label", { className: "wide" }, label, input), byDragging);
  }

  /** @param {NumberField} field */
  numberField({ tag, label, low, high, default: usual }) {
    const numbers = Array.from({ length: high - low + 1 }, (_, at) => Array(2).fill(String(low + at)));
    /** @param {Event} event */
    const onchange = (event) => this.change({ [tag]: fieldOf(event).value }, tag);
    return make("label", {}, label, choice(numbers, this.tags[tag] ?? String(usual), { name: tag, onchange }));
  }

  /** @param {FlagField} field */
  flagField({ tag, label, value, excludes }) {
    const chosen = (this.tags[tag] ?? "").split(" ").filter(Boolean);
    const on = chosen.includes(value);
    const numbers = numberFields(this.game).filter((field) => field.goes_with === value);
    const toggle = () => {
      const dropped = on ? [value] : excludes;
      for (const field of numberFields(this.game)) if (dropped.includes(field.goes_with)) this.tags[field.tag] = "";
      for (const field of on ? [] : numbers) this.tags[field.tag] = String(field.suggested);
      const kept = chosen.filter((other) => !dropped.includes(other));
      this.change({ [tag]: (on ? kept : [...kept, value]).join(" ") }, value);
    };
    const asked = on ? numbers.map((field) => this.numberField(field)) : [];
    return make("div", { className: "stack" }, tick(value, on, label, toggle), ...asked);
  }

  /** @param {FileField} field */
  fileField({ label, file: kind, name, tag, tags }) {
    const standard = make("button", { type: "button", name: tag }, msg("Use the standard one"));
    standard.onclick = () => {
      this.badFile = "";
      this.change(Object.fromEntries(tags.map((own) => [own, ""])), tag);
    };
    if (this.tags[tag]) return make("div", { className: "row" }, msg("{thing}: your own.", { thing: name }), standard);
    const picker = make("input", { type: "file", name: tag });
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (!file) return;
      this.badFile = "";
      const read = await upload(kind, file).catch((error) => void (this.badFile = reasonOf(error)));
      this.change(read, tag);
    };
    const fault = this.badFile ? [make("p", { className: "problem", role: "alert" }, this.badFile), standard] : [];
    return make("div", { className: "stack" }, make("label", { className: "wide" }, label, picker), ...fault);
  }

  async start() {
    if (this.badFile) throw new Error(msg("mend the file and choose it again, or use the standard one"));
    setSteps(this, stepsOf(this)); // there may be fewer seats by now
    const seated = Object.entries(this.players).filter(([tag]) => Number(tag.at(-1)) <= this.seats);
    /** @type {Tags} */
    const tags = { Game: this.game.name, ...this.tags, ...Object.fromEntries(seated) };
    if (this.counter) tags[this.counter.tag] = String(this.seats);
    choose("guided", this.guided);
    await order({ do: "new", tags }, this.stamp).catch((error) => {
      if (!(error instanceof Stale)) throw error;
      this.stamp = known(told.state).stamp;
      throw new Error(msg("someone has played on the table meanwhile. Press Start again to put that game away"));
    });
    for (const field of this.game.form)
      if ("file" in field && !tags[field.tag]) known(told.hello).files[field.file] = {};
    if (this.realDice !== told.state?.real_dice && !told.hello?.seat)
      await order({ do: "real", what: "dice", on: this.realDice }, "");
  }

  /** @param {Offer} game */
  gameButton(game) {
    return make(
      "button",
      { ariaPressed: String(game === this.game), onclick: () => this.pick(game) },
      sprite(game.emblem),
      make("b", {}, game.title),
      make("small", {}, game.blurb),
    );
  }

  houseRules() {
    const fields = this.game.form.filter((field) => field !== this.counter).map((field) => this.field(field));
    if (!fields.length) return null;
    const onclick = () => (this.optionsOpen = !this.optionsOpen);
    const summary = make("summary", { id: "house-rules", onclick }, msg("Variations and house rules"));
    return make("details", { open: this.optionsOpen }, summary, make("div", { className: "stack" }, ...fields));
  }

  /** @param {string} focus  a selector */
  draw(focus) {
    const ways = wayRows(() => this.draw(".ways [aria-pressed=true]"), { Game: this.game.name, ...this.tags });
    openDialog(msg("New game"), ...ways, ...(wayInUse === "dice" ? [diceForm()] : this.gameRows()));
    const focused = dialog.querySelector(focus);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  everyGame() {
    return [
      make("h3", {}, msg("Which game?")),
      make("div", { className: "games" }, ...[...this.options.keys()].map((game) => this.gameButton(game))),
      ...(told.hello?.seat ? [] : [moreBoards()]),
    ];
  }

  chosenBoard() {
    const onclick = () => {
      this.isChosen = false;
      this.pick(this.game);
    };
    const others = make("button", { className: "plain", onclick }, msg("Another game"));
    return [
      make("h3", {}, msg("You will always find this one under More boards.")),
      make("div", { className: "games" }, this.gameButton(this.game), others),
    ];
  }

  gameRows() {
    const redoHelp = () => $("fair").replaceWith(fairRows(this));
    const rows = [
      this.counter && this.numberField(this.counter),
      peopleRow(this, this.people),
      make("div", { className: "stack", oninput: redoHelp }, ...seatRows(this.game, this.seats, this.players)),
      fairRows(this),
      this.houseRules(),
      this.game.has_dice &&
        !told.hello?.seat &&
        tick("real-dice", this.realDice, msg("We roll real dice"), () => (this.realDice = !this.realDice)),
      tick("guided", this.guided, msg("Teach us the rules as we play"), () => (this.guided = !this.guided)),
    ];
    return [
      ...(this.isChosen ? this.chosenBoard() : this.everyGame()),
      make("small", { id: "blurb" }, this.game.blurb),
      ...known(told.state).set_aside.map(problem),
      submitting(msg("Start"), () => this.start(), ...rows),
      ...storageNote(),
    ];
  }
}

/** @param {BoardGame | null} board  the one that has been chosen already */
export function newGame(board = null) {
  const form = new Form(board);
  form.draw("[aria-pressed=true]");
  /** @param {Person[]} people */
  const offer = (people) => {
    form.people = people;
    document.getElementById("people")?.replaceWith(peopleRow(form, people));
  };
  get("people").then(offer, () => {}); // names can still be typed
}
