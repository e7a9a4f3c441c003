// The dialog for a real board: connecting, installing, its settings, and what may be wrong with it.

import { $, fieldOf, make, openDialog, problem, settle, showInDialog } from "./common/dom.js";
import { msg, sentence, withLink } from "./common/words.js";
import { order } from "./net/link.js";
import { connect, disconnect, serial } from "./serial.js";
import { choice, submitting } from "./set-up/forms.js";
import { mapLightsInPlay } from "./set-up/mapping.js";

/** @import { BoardSettings } from "./contract.js" */

export const OWN_BOARD = msg("Your own board");
const ANY_STATE = ""; // these orders do not depend on the game

/** @param {string} words */
const paragraph = (words) => make("p", {}, words);

/** @param {BoardSettings} fromBoard */
function settingsForm({ settings, problems }) {
  /** @type {Record<string, string>} */
  const changes = {};
  /** @param {Event} event */
  const oninput = (event) => (changes[fieldOf(event).name] = fieldOf(event).value);
  // Names and values are those of the board's settings file, in every language.
  const rows = settings.map(([name, value, words]) => {
    const options = words.map((word) => [word, word]);
    const field = words.length
      ? choice(options, value, { name, oninput })
      : make("input", { type: "text", name, value, oninput });
    return make("label", {}, name.replaceAll("_", " "), field);
  });
  const save = () => order({ do: "settings", changes }, ANY_STATE);
  const form = submitting(msg("Save and restart the board"), save, make("div", { id: "setting-rows" }, ...rows));
  return [...problems.map(sentence).map(problem), form];
}

function connected() {
  const result = make("div", { className: "stack", role: "status" });
  const force = make("input", { type: "checkbox", name: "force" });

  /**
   * @param {string} label
   * @param {() => Promise<Node[]>} work  gives what to show
   */
  function jobButton(label, work) {
    const onclick = async () => {
      $("dialog-error").textContent = "";
      result.replaceChildren(paragraph(msg("Working. Leave the Pico plugged in…")));
      const shown = await work().catch(showInDialog);
      result.replaceChildren(...(shown ?? []));
    };
    return make("button", { onclick }, label);
  }

  const install = async () => [paragraph(await order({ do: "install", force: force.checked }, ANY_STATE))];
  const settings = async () => settingsForm(await order({ do: "settings" }, ANY_STATE));
  const check = async () => {
    const findings = await order({ do: "doctor" }, ANY_STATE);
    return findings.map(([isWell, words]) => (isWell ? paragraph(words) : problem(words)));
  };
  openDialog(
    OWN_BOARD,
    paragraph(msg("The page follows your board now. Install puts Pawboard on it or updates it, and keeps its games.")),
    make(
      "div",
      { className: "row" },
      jobButton(msg("Install"), install),
      jobButton(msg("Settings"), settings),
      jobButton(msg("Check it"), check),
      make("button", { onclick: mapLightsInPlay }, msg("Map the lights")),
      make("button", { onclick: () => settle(disconnect()) }, msg("Disconnect")),
    ),
    make("label", {}, force, msg("If the Pico has another program, let Install move that aside")),
    result,
  );
}

export function ownBoard() {
  const noSerial = msg(
    "This browser cannot reach a USB port. Use Chrome, Edge or a recent Firefox on a computer, at an https address.",
  );
  if (!navigator.serial) return openDialog(OWN_BOARD, paragraph(noSerial));
  if (serial) return connected();
  const download = make("a", { href: "https://micropython.org/download/?vendor=Raspberry%20Pi" }, "micropython.org");
  const newPico = msg(
    "A new Pico first needs MicroPython: get the file from {link} for its model. " +
      "Hold its BOOTSEL button while you plug it in, and drag the file onto its drive.",
  );
  openDialog(
    OWN_BOARD,
    paragraph(msg("Plug it into this computer, and connect. The game here waits until you disconnect.")),
    make("button", { className: "main", onclick: () => connect().then(connected, showInDialog) }, msg("Connect")),
    make("p", {}, ...withLink(newPico, download)),
  );
}
