// The dialog for a real board: connecting, installing, its settings, and what may be wrong with it.

import { $, make, openDialog, sentence, settle } from "./dom.js";
import { choice } from "./forms.js";
import { order } from "./link.js";
import { connect, disconnect, isConnected } from "./serial.js";

const TITLE = "Your own board";
const NO_SERIAL =
  "This browser cannot reach a USB port. Use Chrome, Edge or a recent Firefox on a computer, at an https address.";
const paragraph = (words, className = "") => make("p", { className }, words);
const fail = (error) => ($("dialog-error").textContent = sentence(error.message));

// The page's words for what a terminal would be told to run.
const forThePage = (words) =>
  words
    .replace(/[Rr]un `pawboard flash`|`pawboard flash`/g, "Install")
    .replace("`pawboard config`", "Settings")
    .replace("Run the command again", "Try again");

async function ask(result, what, details, show) {
  $("dialog-error").textContent = "";
  result.replaceChildren(paragraph("Working. Leave the Pico plugged in…"));
  try {
    result.replaceChildren(...show(await order(what, "", details)));
  } catch (error) {
    result.replaceChildren();
    fail(new Error(forThePage(error.message)));
  }
}

function settingsForm({ settings, problems }) {
  const changes = {};
  const oninput = (event) => (changes[event.target.name] = event.target.value);
  const field = (name, value, words) => {
    const options = words.map((word) => [word, word]);
    return words.length
      ? choice(options, value, { name, oninput })
      : make("input", { type: "text", name, value, oninput });
  };
  const rows = settings.map((row) => make("label", {}, row[0].replaceAll("_", " "), field(...row)));
  const onsubmit = (event) => {
    event.preventDefault();
    settle(order("settings", "", { changes }));
  };
  const save = make("button", { className: "main" }, "Save and restart the board");
  const form = make("form", { onsubmit }, make("div", { id: "setting-rows" }, ...rows), save);
  return [...problems.map((problem) => paragraph(sentence(problem), "problem")), form];
}

function connected() {
  const result = make("div", { className: "stack", role: "status" });
  const force = make("input", { type: "checkbox", name: "force" });
  const findings = (found) => found.map(([well, words]) => paragraph(forThePage(words), well ? "" : "problem"));
  const actions = {
    Install: () => ask(result, "install", { force: force.checked }, (words) => [paragraph(words)]),
    Settings: () => ask(result, "settings", {}, settingsForm),
    "Check it": () => ask(result, "doctor", {}, findings),
    Disconnect: () => settle(disconnect()),
  };
  openDialog(
    TITLE,
    paragraph("The page follows your board now. Install puts Pawboard on it or updates it, and keeps its games."),
    make(
      "div",
      { className: "row" },
      ...Object.entries(actions).map(([words, onclick]) => make("button", { onclick }, words)),
    ),
    make("label", {}, force, "If the Pico has another program, let Install move that aside"),
    result,
  );
}

export function ownBoard() {
  if (!navigator.serial) return openDialog(TITLE, paragraph(NO_SERIAL));
  if (isConnected()) return connected();
  const download = make("a", { href: "https://micropython.org/download/?vendor=Raspberry%20Pi" }, "micropython.org");
  const newPico = " for its model. Hold its BOOTSEL button while you plug it in, and drag the file onto its drive.";
  openDialog(
    TITLE,
    paragraph("Plug it into this computer, and connect. The game here waits until you disconnect."),
    make("button", { className: "main", onclick: () => connect().then(connected, fail) }, "Connect"),
    make("p", {}, "A new Pico first needs MicroPython: get the file from ", download, newPico),
  );
}
