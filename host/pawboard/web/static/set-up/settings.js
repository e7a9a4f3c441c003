// What a person has chosen for this browser. Each setting is a button in the More menu.

import { $, buttons, fieldOf, make } from "../common/dom.js";
import { known } from "../common/known.js";
import { redraw } from "../common/redraw.js";
import { language, LANGUAGES } from "../common/words.js";

/** @type {Record<string, string>} */
const unkept = {}; // what the browser has refused to store

/** @type {Record<string, boolean>} */
const chosen = {
  flipped: false,
  sound: true,
  voice: false,
  guided: false,
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
  lights: false,
};

/** @type {Readonly<Record<string, boolean>>} */
export const settings = chosen;

/**
 * A browser may forbid storage. Choices then last until the page is closed.
 * @param {string} name
 */
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return unkept[name] ?? null;
  }
}

/** @type {(name: string, value: string) => void} */
export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unkept[name] = value;
  }
}

function show() {
  document.documentElement.dataset.theme = chosen.dark ? "dark" : "light";
  for (const button of buttons("[data-setting]")) {
    button.ariaPressed = String(chosen[known(button.dataset.setting)]);
  }
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export function choose(name, on) {
  chosen[name] = on;
  keep(name, on ? "on" : "off");
  show();
  redraw();
}

// Each is named in its own words. The session speaks one language to a page, so the page starts again.
function startLanguages() {
  for (const code of LANGUAGES) {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    $("language").append(make("option", { value: code, lang: code, selected: code === language }, name));
  }
  $("language").onchange = (event) => {
    keep("language", fieldOf(event).value);
    location.reload();
  };
}

export function startSettings() {
  startLanguages();
  for (const button of buttons("[data-setting]")) {
    const name = known(button.dataset.setting);
    if (recall(name)) chosen[name] = recall(name) === "on";
    button.onclick = () => choose(name, !chosen[name]);
  }
  show();
}
