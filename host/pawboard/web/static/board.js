// The board: its floor, a button on every square, marks on those, and arrows. It reports presses and drags.

import { $, fill, make, makeSvg } from "./dom.js";
import { page } from "./state.js";
import { msg } from "./words.js";

/** @import { Floor, Path } from "./contract.js" */
/** @typedef {{ x: number, y: number, cell: number }} Place  in the board's own units; the cell is -1 beside the board */
/** @typedef {{ move: (place: Place) => void, drop: (place: Place) => void }} Drag */

export const SIDE = 8;
export const MIDDLE_CELL = 27;
const DRAG_PIXELS = 6;

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** @type {Record<string, string | undefined>} */
const SPOKEN_MARKS = {
  movable: msg("may move"),
  target: msg("may be chosen"),
  chosen: msg("chosen"),
  hinted: msg("hint"),
  lit: msg("lit"),
  alarm: msg("in danger"),
  good: msg("good"),
  risky: msg("risky"),
};

const cells = Array.from({ length: SIDE * SIDE }, (_, cell) =>
  make("button", { tabIndex: cell === MIDDLE_CELL ? 0 : -1 }),
);

/** @param {number} cell */
export const cellButton = (cell) => cells[cell];

/** @type {(cell: number) => [x: number, y: number]} */
export const middleOf = (cell) => [(cell % SIDE) * 100 + 50, Math.floor(cell / SIDE) * 100 + 50];

/**
 * @param {PointerEvent} event
 * @returns {Place}
 */
function placeOf(event) {
  const box = $("board").getBoundingClientRect();
  /** @param {number} part */
  const share = (part) => ($("board").matches(".flipped") ? 1 - part : part);
  const x = share((event.clientX - box.left) / box.width);
  const y = share((event.clientY - box.top) / box.height);
  const inside = x >= 0 && x < 1 && y >= 0 && y < 1;
  return {
    x: x * SIDE * 100,
    y: y * SIDE * 100,
    cell: inside ? Math.floor(y * SIDE) * SIDE + Math.floor(x * SIDE) : -1,
  };
}

/** @param {{ press: (cell: number) => void, grab: (cell: number) => Drag | null }} pointer */
export function startBoard(pointer) {
  $("cells").append(...cells);
  cells.forEach((button, cell) => {
    button.dataset.cell = String(cell);
    button.onclick = () => pointer.press(cell);
    button.onpointerdown = (event) => watchForDrag(event, () => pointer.grab(cell));
    button.onfocus = () => cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      cells[cell + step * ($("board").matches(".flipped") ? -1 : 1)]?.focus();
    };
  });
}

/**
 * A press becomes a drag once it has moved a little, if `grab` then finds something to drag.
 * @param {PointerEvent} start
 * @param {() => Drag | null} grab
 */
export function watchForDrag(start, grab) {
  const watching = new AbortController();
  const options = { signal: watching.signal };
  /** @type {Drag | null} */
  let drag = null;
  addEventListener(
    "pointermove",
    (event) => {
      if (!drag && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG_PIXELS) {
        drag = grab();
        if (!drag) watching.abort();
      }
      drag?.move(placeOf(event));
    },
    options,
  );
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(
      type,
      (event) => {
        watching.abort();
        if (!drag) return;
        drag.drop(type === "pointerup" ? placeOf(event) : placeOf(start));
        /** @param {Event} click */
        const swallow = (click) => click.stopPropagation(); // the click that may follow is part of the drag
        addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      },
      options,
    );
  }
}

// On a tablet the board never turns, because real pieces and a printed board may lie on it.
const isFlipped = () => document.body.dataset.way !== "tablet" && page.settings.flipped;

/**
 * @param {Floor} look
 * @param {boolean} framed  show the board as it is built, with the words on its frame. That way up is fixed.
 */
export function drawFloor(look, framed) {
  $("table").classList.toggle("framed", framed);
  $("board").classList.toggle("flipped", !framed && isFlipped());
  if (look.key === page.drawn.floor) return;
  page.drawn.floor = look.key;
  $("ground").innerHTML = look.ground;
  $("lines").innerHTML = look.lines;
}

/**
 * @param {Record<number, string>} labels  by cell
 * @param {Record<string, number[]>} marks  the cells that have each class
 */
export function drawSquares(labels, marks = {}) {
  cells.forEach((button, cell) => {
    const classes = Object.keys(marks).filter((name) => marks[name].includes(cell));
    button.className = classes.join(" ");
    button.ariaLabel = [labels[cell] || msg("Floor"), ...classes.map((name) => SPOKEN_MARKS[name])]
      .filter(Boolean)
      .join(", ");
  });
}

/**
 * @param {Path} path
 * @param {string} className
 */
function arrow(path, className) {
  const points = path.map(middleOf);
  const [x, y] = points[points.length - 1];
  if (points.length < 2) return makeSvg("circle", { cx: x, cy: y, r: 46, class: `${className} ring` });
  const [fromX, fromY] = points[points.length - 2];
  const angle = Math.atan2(y - fromY, x - fromX);
  /** @param {number} units */
  const back = (units) => [x - units * Math.cos(angle), y - units * Math.sin(angle)];
  const head = `translate(${back(34)}) rotate(${(angle * 180) / Math.PI})`;
  return makeSvg(
    "g",
    { class: className },
    makeSvg("polyline", { points: [...points.slice(0, -1), back(58)].join(" ") }),
    makeSvg("path", { d: "M0 0L-30 -19V19Z", transform: head }),
  );
}

/** @param {Record<string, Path[]>} arrows  the paths that have each class */
export function drawArrows(arrows) {
  const build = () => Object.entries(arrows).flatMap(([name, paths]) => paths.map((path) => arrow(path, name)));
  fill($("arrows"), arrows, build);
}
