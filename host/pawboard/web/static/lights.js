// The board's own lights, with the same colours and motions as the strip's.

import { SIDE } from "./board.js";
import { $, make } from "./dom.js";

const lights = Array.from({ length: SIDE * SIDE }, () => $("lights").appendChild(make("i")));
const drawn = [];
let frameArt = null;

// A screen's levels are not in proportion to its light, as a strip's are.
const opacityOf = (level) => (level / 255) ** 0.6;

function atFullStrength(colour) {
  const parts = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const most = Math.max(1, ...parts);
  return `rgb(${parts.map((part) => Math.round(255 * (part / most) ** 0.6))})`;
}

// Returns the cells that are lit brightly enough to be pressed.
export function drawLights({ motions, palettes }, { codes, palette, lights: named }, frame) {
  if (frame.art !== frameArt) $("frame").innerHTML = frameArt = frame.art;
  lights.forEach((light, cell) => {
    const key = `${palette} ${codes[cell]}`;
    if (drawn[cell] === key) return;
    drawn[cell] = key;
    const [period, levels] = codes[cell] & 15 ? motions[codes[cell] >> 4] : [1, [0]];
    light.style.setProperty("--light", atFullStrength(palettes[palette].inks[codes[cell] & 15]));
    light.style.opacity = opacityOf(Math.max(...levels));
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
