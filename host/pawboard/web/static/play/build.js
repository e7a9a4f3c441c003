// With `play --build`: the build as it stands on the table. Its controls work the simulated parts themselves.

import { UNITS } from "../board/geometry.js";
import { shine } from "../board/lights.js";
import { $, make } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { byHand } from "../net/link.js";
import * as told from "../net/told.js";

/** @import { BuildPlan, Place, State } from "../contract.js" */

const DISPLAY = { width: 128, height: 64 };
const BUTTON_KEYS = [" ", "Enter"];

/** @type {(x: number, y: number) => Promise<unknown>} */
export const touch = (x, y) => byHand({ do: "touch", x, y });

/**
 * @template {HTMLElement} Part
 * @param {Part} element
 * @param {Place} place
 */
function placed(element, [left, top, width, height]) {
  const [wholeLeft, wholeTop, wholeWidth, wholeHeight] = known(told.hello?.build).whole;
  Object.assign(element.style, {
    left: `${(100 * (left - wholeLeft)) / wholeWidth}%`,
    top: `${(100 * (top - wholeTop)) / wholeHeight}%`,
    width: `${(100 * width) / wholeWidth}%`,
    height: `${(100 * height) / wholeHeight}%`,
  });
  return element;
}

/**
 * It is down for as long as a finger or a key is, so it can be tapped and held.
 * @param {HTMLElement} element
 * @param {"popper" | "knob"} button
 */
function held(element, button) {
  /** @param {boolean} down */
  const set = (down) => {
    if (element.classList.contains("down") === down) return;
    element.classList.toggle("down", down);
    byHand({ do: "button", button, down });
  };
  element.onpointerdown = () => set(true);
  element.onkeydown = (event) => (BUTTON_KEYS.includes(event.key) && !event.repeat ? set(true) : undefined);
  element.onpointerup = element.onpointerleave = element.onkeyup = element.onblur = () => set(false);
  element.oncontextmenu = (event) => event.preventDefault();
  element.onclick = (event) => {
    if (event.isTrusted) return;
    set(true); // the key P
    set(false);
  };
  return element;
}

/** @param {Place} place */
function knob(place) {
  /** @type {(clicks: number, ariaLabel: string, sign: string) => HTMLElement} */
  const turner = (clicks, ariaLabel, sign) =>
    make("button", { ariaLabel, onclick: () => byHand({ do: "turn", clicks }) }, sign);
  const push = held(make("button", { ariaLabel: msg("Push the knob") }), "knob");
  const parts = [turner(-1, msg("Turn the knob left"), "↺"), push, turner(1, msg("Turn the knob right"), "↻")];
  return placed(make("div", { id: "knob", className: "plays" }, ...parts), place);
}

/** @param {[string, Place]} key */
function keyButton([ariaLabel, place]) {
  const [left, top, width, height] = place;
  const onclick = () => touch(left + width / 2, top + height / 2);
  return placed(make("button", { ariaLabel, className: "key plays", onclick }), place);
}

/** @param {BuildPlan} plan */
function putTogether(plan) {
  document.body.classList.add("built");
  document.body.dataset.build = plan.kind;
  for (const [at, side] of (plan.spot ? ["left", "top", "across"] : []).entries()) {
    document.body.style.setProperty(`--spot-${side}`, `${known(plan.spot)[at]}%`);
  }
  document.body.style.setProperty("--shape", String(plan.whole[2] / plan.whole[3]));
  $("frame").setAttribute("viewBox", plan.whole.join(" "));
  placed($("board"), [0, 0, UNITS, UNITS]);
  const popper = placed(held($("popper"), "popper"), plan.popper);
  Object.assign(popper, { ariaDisabled: String(told.hello?.role !== "play"), ariaLabel: msg("Popper") });
  const dome = plan.dome.map((place) => placed(make("i", { className: "dome" }), place));
  $("table").append(popper, ...dome, ...plan.keys.map(keyButton));
  if (plan.controls) $("side").prepend(make("p", { id: "how-to-choose" }, plan.controls));
  if (plan.knob) $("table").append(knob(plan.knob));
  if (plan.display) $("table").append(placed(make("canvas", { id: "screen", role: "img", ...DISPLAY }), plan.display));
}

/** @param {State} state */
function drawScreen({ pixels, display }) {
  const screen = /** @type {HTMLCanvasElement} */ ($("screen"));
  const pen = known(screen.getContext("2d"));
  screen.ariaLabel = display.join(" ");
  pen.clearRect(0, 0, DISPLAY.width, DISPLAY.height);
  pen.fillStyle = "#f2fbff";
  for (let at = 0; at < pixels.length / 2; at++) {
    const column = parseInt(pixels.slice(2 * at, 2 * at + 2), 16);
    const top = Math.floor(at / DISPLAY.width) * 8;
    for (let bit = 0; bit < 8; bit++) if ((column >> bit) & 1) pen.fillRect(at % DISPLAY.width, top + bit, 1, 1);
  }
}

/**
 * The squares' lights and the pieces are drawn as ever.
 * @param {BuildPlan} plan
 * @param {State} state
 */
export function drawBuild(plan, state) {
  if (!document.body.classList.contains("built")) putTogether(plan);
  const dome = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".dome")]);
  dome.forEach((light, at) => shine(light, state.ring[at] ?? 0, state.palette, known(told.hello)));
  if (plan.display) drawScreen(state);
}
