// The board's own lights, with the same colours and motions as the strip's.

import { SIDE } from "./board.js";
import { $, make } from "./dom.js";
import { page } from "./state.js";

/** @import { Frame, Hello, State } from "./contract.js" */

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
 * Returns the cells that are lit brightly enough to be pressed.
 * @param {Hello} hello
 * @param {State} state
 * @param {Frame} frame
 */
export function drawLights({ motions, palettes }, { codes, palette, lights: named }, frame) {
  const { drawn } = page;
  if (frame.art !== drawn.frame) $("frame").innerHTML = drawn.frame = frame.art;
  lights.forEach((light, cell) => {
    const key = `${palette} ${codes[cell]}`;
    if (drawn.lights[cell] === key) return;
    drawn.lights[cell] = key;
    const [ink, style] = [codes[cell] & 15, codes[cell] >> 4];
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
  });
  return lights.flatMap((_, cell) => (["bright", "pulse"].includes(named[cell][1]) ? [cell] : []));
}
