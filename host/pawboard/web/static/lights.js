// The board's own lights, with the same colours and motions as the strip's.

import { SIDE } from "./board.js";
import { $, make } from "./dom.js";
import { known, page } from "./state.js";

/** @import { Frame, State } from "./contract.js" */

const lights = Array.from({ length: SIDE * SIDE }, () => $("lights").appendChild(make("i")));

/**
 * A screen's levels are not in proportion to its light, as a strip's are.
 * @param {number} level
 */
const opacityOf = (level) => (level / 255) ** 0.6;

/** @param {string} colour  as #rrggbb */
function atFullStrength(colour) {
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const most = Math.max(1, ...parts);
  return `rgb(${parts.map((part) => Math.round(255 * (part / most) ** 0.6))})`;
}

/**
 * @param {HTMLElement} light
 * @param {number} number  of a cell, or of a light in the dome
 * @param {State} state
 */
export function shine(light, number, { codes, palette }) {
  const { motions, palettes } = known(page.hello);
  const key = `${palette} ${codes[number]}`;
  if (page.drawn.lights[number] === key) return;
  page.drawn.lights[number] = key;
  const [ink, style] = [codes[number] & 15, codes[number] >> 4];
  const [period, levels] = ink ? motions[style] : [1, [0]];
  light.style.setProperty("--light", atFullStrength(palettes[palette].inks[ink]));
  light.style.opacity = String(opacityOf(Math.max(...levels)));
  light.getAnimations().forEach((motion) => motion.cancel());
  if (levels.length === 1) return;
  const motion = light.animate(
    { opacity: [...levels, levels[0]].map(opacityOf) },
    { duration: period, iterations: Infinity },
  );
  motion.startTime = 0; // so that all keep time with each other
}

/**
 * Returns the cells that are lit brightly enough to be pressed.
 * @param {State} state
 * @param {Frame} frame
 */
export function drawLights(state, frame) {
  if (frame.art !== page.drawn.frame) $("frame").innerHTML = page.drawn.frame = frame.art;
  lights.forEach((light, cell) => shine(light, cell, state));
  return lights.flatMap((_, cell) => (["bright", "pulse"].includes(state.lights[cell][1]) ? [cell] : []));
}
