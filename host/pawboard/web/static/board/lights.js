// The board's own lights, with the same colours and motions as the strip's.

import { make } from "../common/dom.js";
import { laidOver } from "./geometry.js";

/** @import { Frame, Hello, State } from "../contract.js" */
/** @import { Shape } from "./geometry.js" */

/** @type {WeakMap<HTMLElement, string>} */
const shining = new WeakMap(); // what each light shows, so that its motion is not begun again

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
 * @param {number} code
 * @param {string} palette
 * @param {Hello} hello  has the colours and the motions
 */
export function shine(light, code, palette, { motions, palettes }) {
  const key = `${palette} ${code}`;
  if (shining.get(light) === key) return;
  shining.set(light, key);
  const [ink, style] = [code & 15, code >> 4];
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

export class Lights {
  /** @type {HTMLElement[]} */
  #lights = [];
  #layer;
  #frame;
  #frameArt = "";

  /**
   * @param {Element} layer
   * @param {Element} frame
   */
  constructor(layer, frame) {
    this.#layer = layer;
    this.#frame = frame;
  }

  /** @param {Shape} shape */
  takeShape(shape) {
    this.#lights = shape.places.map(() => make("i"));
    this.#layer.replaceChildren(...this.#lights.map((light, cell) => laidOver(make("span", {}, light), shape, cell)));
  }

  /**
   * Returns the cells that are lit brightly enough to be pressed.
   * @param {State} state
   * @param {Frame} frame
   * @param {Hello} hello
   */
  draw(state, frame, hello) {
    if (frame.art !== this.#frameArt) this.#frame.innerHTML = this.#frameArt = frame.art;
    this.#lights.forEach((light, cell) => shine(light, state.codes[cell] ?? 0, state.palette, hello));
    return this.#lights.flatMap((_, cell) => (["bright", "pulse"].includes(state.lights[cell]?.[1]) ? [cell] : []));
  }
}
