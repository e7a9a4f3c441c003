// The dialog for a new game. The server describes each game's options.

import { $, make, openDialog, sentence, sprite } from "./dom.js";
import { choice, isSeatTag, seatRows, submitting } from "./forms.js";
import { storageNote } from "./library.js";
import { isStale, order, table, upload } from "./link.js";
import { choose, recall, settings } from "./settings.js";

const tagsOf = (spec) => spec.tags ?? [spec.tag];
const flagsIn = (tags, tag) => (tags[tag] ?? "").split(" ").filter(Boolean);
const tick = (name, checked, label, onchange) =>
  make("label", {}, make("input", { type: "checkbox", name, checked, onchange }), label);

class Form {
  constructor() {
    const last = table.state.game?.tags ?? {};
    this.stamp = table.state.stamp;
    this.players = Object.fromEntries(Object.entries(last).filter(([tag]) => isSeatTag(tag)));
    this.guided = recall("guided") === null ? !table.state.game : settings.guided;
    this.optionsOpen = false;
    this.options = new Map(table.hello.games.map((game) => [game, this.firstOptions(game, last)]));
    this.pick(table.hello.games.find((game) => game.name === last.Game) ?? table.hello.games[0]);
  }

  // The last game's options again, but from the start.
  firstOptions(game, last) {
    const lasting = game.form.filter((spec) => spec.kind !== "text").flatMap(tagsOf);
    const again = Object.entries(last).filter(([tag]) => last.Game === game.name && lasting.includes(tag));
    return Object.assign(Object.fromEntries(again), ...game.form.map((spec) => spec.file && table.hello[spec.file]));
  }

  pick(game) {
    Object.assign(this, { game, tags: this.options.get(game), badFile: "" });
    this.draw("[aria-pressed=true]");
  }

  change(changes, focus) {
    Object.assign(this.tags, changes);
    this.draw(`[name=${focus}]`);
  }

  field(spec) {
    const { kind, tag, label } = spec;
    if (spec.file) return this.fileField(spec);
    if (kind === "flag") return this.flagField(spec);
    if (kind === "switch") {
      const on = this.tags[tag] ? this.tags[tag] === "on" : spec.default;
      return tick(tag, on, label, () => this.change({ [tag]: on ? "off" : "on" }, tag));
    }
    if (kind === "text") {
      const oninput = (event) => (this.tags[tag] = event.target.value);
      const input = make("input", {
        type: "text",
        name: tag,
        placeholder: spec.example,
        value: this.tags[tag] ?? "",
        oninput,
      });
      return make("label", { className: "wide" }, label, input);
    }
    return spec.goes_with ? null : this.numberField(spec);
  }

  numberField({ tag, label, low, high, default: usual }) {
    const numbers = Array.from({ length: high - low + 1 }, (_, at) => Array(2).fill(String(low + at)));
    const onchange = (event) => this.change({ [tag]: event.target.value }, tag);
    return make("label", {}, label, choice(numbers, this.tags[tag] ?? String(usual), { name: tag, onchange }));
  }

  flagField({ tag, label, value, alone }) {
    const chosen = flagsIn(this.tags, tag);
    const on = chosen.includes(value);
    const mixes = (other) => !alone && !this.game.form.find((spec) => spec.value === other)?.alone;
    const numbers = this.game.form.filter((spec) => spec.goes_with === value);
    const toggle = () => {
      for (const spec of numbers) this.tags[spec.tag] = on ? "" : String(spec.suggested);
      this.change(
        { [tag]: (on ? chosen.filter((other) => other !== value) : [...chosen.filter(mixes), value]).join(" ") },
        value,
      );
    };
    return make(
      "div",
      { className: "stack" },
      tick(value, on, label, toggle),
      ...(on ? numbers.map((spec) => this.numberField(spec)) : []),
    );
  }

  fileField({ label, file: kind, tag, tags: own }) {
    const standard = make("button", { type: "button", name: tag }, `Use the standard ${kind}`);
    standard.onclick = () => {
      this.badFile = "";
      this.change(Object.fromEntries(own.map((name) => [name, ""])), tag);
    };
    if (this.tags[tag]) return make("div", { className: "row" }, `Your own ${kind}.`, standard);
    const onchange = async ({
      target: {
        files: [file],
      },
    }) => {
      this.badFile = "";
      const read = await upload(kind, file).catch((error) => void (this.badFile = sentence(error.message)));
      this.change(read, tag);
    };
    const input = make("label", { className: "wide" }, label, make("input", { type: "file", name: tag, onchange }));
    const problem = this.badFile ? [make("p", { className: "problem", role: "alert" }, this.badFile), standard] : [];
    return make("div", { className: "stack" }, input, ...problem);
  }

  async start(count, counter) {
    if (this.badFile) throw new Error("mend the file and choose it again, or use the standard one");
    const seated = Object.entries(this.players).filter(([tag]) => Number(tag.at(-1)) <= count);
    const tags = { Game: this.game.name, ...this.tags, ...Object.fromEntries(seated) };
    if (counter) tags[counter.tag] = String(count);
    choose("guided", this.guided);
    await order("new", this.stamp, { tags }).catch((error) => {
      if (!isStale(error)) throw error;
      this.stamp = table.state.stamp;
      throw new Error("someone has played on the table meanwhile. Press Start again to put that game away");
    });
  }

  draw(focus) {
    const { game } = this;
    const counter = game.form.find((spec) => spec.kind === "seats");
    const count = counter ? Number(this.tags[counter.tag] ?? counter.default) : game.seats.length;
    const picks = table.hello.games.map((other) =>
      make(
        "button",
        { ariaPressed: other === game, onclick: () => this.pick(other) },
        sprite(other.emblem),
        make("b", {}, other.title),
        make("small", {}, other.blurb),
      ),
    );
    const fields = game.form.filter((spec) => spec !== counter).map((spec) => this.field(spec));
    const summary = make(
      "summary",
      { onclick: () => (this.optionsOpen = !this.optionsOpen) },
      "Variations and house rules",
    );
    const rules = make("details", { open: this.optionsOpen }, summary, make("div", { className: "stack" }, ...fields));
    const guide = tick("guided", this.guided, "Teach us the rules as we play", () => (this.guided = !this.guided));
    const rows = [
      counter && this.numberField(counter),
      ...seatRows(game, count, this.players),
      fields.length ? rules : null,
      guide,
    ];
    openDialog(
      "New game",
      make("div", { className: "games" }, ...picks),
      ...table.state.set_aside.map((fault) => make("p", { className: "problem" }, fault)),
      submitting("Start", () => this.start(count, counter), ...rows),
      ...storageNote(),
    );
    $("dialog").querySelector(focus)?.focus();
  }
}

export const newGame = () => new Form();
