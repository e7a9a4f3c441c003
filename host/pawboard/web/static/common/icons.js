// The page's own pictures, each 100 units square. Those of a game come with its look.

import { sprite } from "./dom.js";

const INK = "#2b2230";

/** @type {(path: string, colour: string, width?: number) => string} */
const line = (path, colour, width = 12) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {(path: string, colour: string) => string} */
const shape = (path, colour) =>
  `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="5" stroke-linejoin="round"/>`;

export const ICONS = {
  undo: line("M30 40H60A23 23 0 0 1 60 86H40", "#2f7de1", 14) + line("M38 16L12 40L38 62Z", "#2f7de1", 10),
  hint:
    shape("M36 70C36 58 20 54 20 36A30 30 0 0 1 80 36C80 54 64 58 64 70Z", "#ffd23f") +
    shape("M38 78H62L58 94H42Z", "#c9c4cf"),
  listen: shape("M8 36H28L52 14V86L28 64H8Z", "#3fba5f") + line("M66 36Q76 50 66 64M78 22Q98 50 78 78", "#2d8a4e", 8),
  hand: shape("M36 10Q43 2 50 10V40L80 47Q88 50 87 60L82 94H42L14 62Q20 50 36 64Z", "#ffffff"),
  again: line("M80 58A32 32 0 1 1 66 24", "#2d8a4e", 13) + line("M62 6L88 34L52 42Z", "#2d8a4e", 6),
  look: shape("M42 8A32 32 0 1 1 41.9 8Z", "#cfe8ff") + line("M66 64L90 90", "#8a5a34", 14),
  tick: line("M14 54L40 80L88 22", "#2d8a4e", 16),
  onward: line("M10 50H80M56 22L86 50L56 78", "#e86a00", 14),
  off: line("M20 20L80 80M80 20L20 80", "#c21f33", 16),
  crown: shape("M12 82L4 26L30 48L50 12L70 48L96 26L88 82Z", "#ffd23f"),
  cup:
    line("M26 22H8Q8 50 32 52M74 22H92Q92 50 68 52", "#a86a00", 7) +
    shape("M24 8H76Q78 58 56 64V78H70V94H30V78H44V64Q22 58 24 8Z", "#ffd23f"),
  robot: line("M50 8V26", INK, 6) + shape("M14 26H86V88H14Z", "#c9d6e6") + line("M36 48V52M64 48V52M36 72H64", INK, 10),
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => sprite(ICONS[name], "icon");

// For the buttons of index.html that name one.
export function drawIcons() {
  for (const element of /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-icon]")])) {
    element.prepend(icon(/** @type {keyof typeof ICONS} */ (element.dataset.icon)));
  }
}
