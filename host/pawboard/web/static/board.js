// The board: its floor, a button on every square, marks on those, and arrows. It reports presses and drags.

import { $, fill, make, makeSvg } from "./dom.js";
import { settings } from "./settings.js";

export const SIDE = 8;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };
const SPOKEN = { movable: "may move", target: "may be chosen", chosen: "chosen", hinted: "hint", lit: "lit" };
const DRAG_PIXELS = 6;
const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => make("button", { tabIndex: cell === 27 ? 0 : -1 }));
let lookKey = null;

export const cellButton = (cell) => cells[cell];
export const middleOf = (cell) => [(cell % SIDE) * 100 + 50, Math.floor(cell / SIDE) * 100 + 50];

// Where a pointer is, in the board's own units, and its cell: -1 beside the board.
export function placeOf(event) {
  const box = $("board").getBoundingClientRect();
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

// `pointer` has press(cell); and grab(cell), which returns what follows a drag, or nothing.
export function startBoard(pointer) {
  $("cells").append(...cells);
  cells.forEach((button, cell) => {
    button.dataset.cell = cell;
    button.onclick = () => pointer.press(cell);
    button.onpointerdown = (event) => watchForDrag(event, () => pointer.grab(cell));
    button.onfocus = () => cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      cells[cell + STEPS[event.key] * ($("board").matches(".flipped") ? -1 : 1)]?.focus();
    };
  });
}

// A press becomes a drag once it has moved a little. `grab` then gives { move(place), drop(place) }, or nothing.
export function watchForDrag(start, grab) {
  const watching = new AbortController();
  const options = { signal: watching.signal };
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
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(
      type,
      (event) => {
        watching.abort();
        if (!drag) return;
        drag.drop(type === "pointerup" ? placeOf(event) : placeOf(start));
        const swallow = (click) => click.stopPropagation(); // the click that may follow is part of the drag
        addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      },
      options,
    );
  }
}

// `framed` shows the board as it is built, with the words on its frame. That way up is fixed.
export function drawFloor(look, framed) {
  $("table").classList.toggle("framed", framed);
  $("board").classList.toggle("flipped", settings.flipped && !framed);
  if (!look || look.key === lookKey) return;
  lookKey = look.key;
  $("ground").innerHTML = look.ground;
  $("lines").innerHTML = look.lines;
}

// `marks` has a list of cells for each class.
export function drawSquares(labels, marks = {}) {
  cells.forEach((button, cell) => {
    const classes = Object.keys(marks).filter((name) => marks[name].includes(cell));
    button.className = classes.join(" ");
    button.ariaLabel = [labels[cell] || "Floor", ...classes.map((name) => SPOKEN[name])].filter(Boolean).join(", ");
  });
}

function arrow(path, className) {
  const points = path.map(middleOf);
  const [x, y] = points.at(-1);
  if (points.length < 2) return makeSvg("circle", { cx: x, cy: y, r: 46, class: `${className} ring` });
  const [fromX, fromY] = points.at(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const back = (units) => [x - units * Math.cos(angle), y - units * Math.sin(angle)];
  const head = `translate(${back(34)}) rotate(${(angle * 180) / Math.PI})`;
  return makeSvg(
    "g",
    { class: className },
    makeSvg("polyline", { points: [...points.slice(0, -1), back(58)].join(" ") }),
    makeSvg("path", { d: "M0 0L-30 -19V19Z", transform: head }),
  );
}

// `arrows` has a list of paths for each class.
export function drawArrows(arrows) {
  const build = () => Object.entries(arrows).flatMap(([name, paths]) => paths.map((path) => arrow(path, name)));
  fill($("arrows"), arrows, build);
}
