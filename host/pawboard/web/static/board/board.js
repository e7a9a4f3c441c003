// A board as a widget: its floor, a button on every square, marks on those, arrows, pieces and lights.
// It is told what to draw, and reports presses and drags. It knows nothing else of the page.

import { fill, make, makeSvg } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { cellAt, cellBeside, GRID, laidOver, MIDDLE_CELL, UNITS } from "./geometry.js";
import { Lights } from "./lights.js";
import { Pieces } from "./pieces.js";

/** @import { Floor, Path } from "../contract.js" */
/** @import { Shape } from "./geometry.js" */
/** @typedef {{ press: (cell: number) => void, grab: (cell: number) => Drag | null }} Pointer */
/** @typedef {{ x: number, y: number, cell: number }} Place  in the board's own units; the cell is -1 beside the board */
/** @typedef {{ move: (place: Place) => void, drop: (place: Place) => void }} Drag */

const DRAG_PIXELS = 6;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string | undefined>} */
const SPOKEN_MARKS = {
  movable: msg("may move"),
  target: msg("may be chosen"),
  chosen: msg("chosen"),
  hinted: msg("hint"),
  lit: msg("lit"),
  alarm: msg("in danger"),
  threatened: msg("in danger"),
  good: msg("good"),
  risky: msg("risky"),
};

/**
 * It is drawn as for squares of 100 units, and then scaled to the board's.
 * @type {(path: Path, className: string, shape: Shape) => SVGElement}
 */
function arrow(path, className, { places, square }) {
  const points = path.map((cell) => places[cell].map((units) => (units * 100) / square));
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

export class Board {
  #root;
  #shape = GRID;
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  /** @type {Pointer | null} */
  #pointer = null;
  #isFlipped = false;
  /** @type {number | null} */
  #floorKey = null;

  /**
   * @param {HTMLElement} root  has the layers, as in index.html
   * @param {Element} frame  where the words round the lights are drawn
   */
  constructor(root, frame) {
    this.#root = root;
    this.pieces = new Pieces(this.#layer("pieces"));
    this.lights = new Lights(this.#layer("lights"), frame);
    this.#takeShape(GRID);
  }

  /** @param {string} name */
  #layer(name) {
    return known(this.#root.querySelector(`#${name}`));
  }

  /** @param {number} cell */
  cellButton(cell) {
    return this.#cells[cell];
  }

  /** @param {number} cell */
  middleOf(cell) {
    return this.#shape.places[cell];
  }

  /** @param {Pointer} pointer */
  listen(pointer) {
    this.#pointer = pointer;
  }

  /** @param {Shape} shape */
  #takeShape(shape) {
    this.#shape = shape;
    this.#cells = shape.places.map((_, cell) => laidOver(this.#button(cell), shape, cell));
    (this.#cells[MIDDLE_CELL] ?? this.#cells[0]).tabIndex = 0;
    this.#layer("cells").replaceChildren(...this.#cells);
    this.pieces.takeShape(shape);
    this.lights.takeShape(shape);
  }

  /** @param {number} cell */
  #button(cell) {
    const button = make("button", { tabIndex: -1 });
    button.dataset.cell = String(cell);
    button.onclick = () => this.#pointer?.press(cell);
    button.onpointerdown = (event) => this.watchForDrag(event, () => this.#pointer?.grab(cell) ?? null);
    button.onfocus = () => this.#cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      const [across, down] = (STEPS[event.key] ?? []).map((step) => (this.#isFlipped ? -step : step));
      if (across === undefined) return;
      event.preventDefault();
      this.#cells[cellBeside(this.#shape, cell, across, down)]?.focus();
    };
    return button;
  }

  /**
   * @param {PointerEvent} event
   * @returns {Place}
   */
  #placeOf(event) {
    const box = this.#root.getBoundingClientRect();
    /** @param {number} part */
    const share = (part) => (this.#isFlipped ? 1 - part : part);
    const x = UNITS * share((event.clientX - box.left) / box.width);
    const y = UNITS * share((event.clientY - box.top) / box.height);
    return { x, y, cell: cellAt(this.#shape, x, y) };
  }

  /**
   * A press becomes a drag once it has moved a little, if `grab` then finds something to drag.
   * @param {PointerEvent} start
   * @param {() => Drag | null} grab
   */
  watchForDrag(start, grab) {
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
        drag?.move(this.#placeOf(event));
      },
      options,
    );
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(
        type,
        (event) => {
          watching.abort();
          if (!drag) return;
          drag.drop(type === "pointerup" ? this.#placeOf(event) : this.#placeOf(start));
          /** @param {Event} click */
          const swallow = (click) => click.stopPropagation(); // the click that may follow is part of the drag
          addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
        },
        options,
      );
    }
  }

  /**
   * @param {Floor} floor
   * @param {boolean} isFlipped
   */
  drawFloor(floor, isFlipped) {
    this.#isFlipped = this.#root.classList.toggle("flipped", isFlipped);
    if (floor.key === this.#floorKey) return;
    this.#floorKey = floor.key;
    this.#root.classList.toggle("shaped", !floor.is_grid);
    if (JSON.stringify([floor.places, floor.square]) !== JSON.stringify([this.#shape.places, this.#shape.square])) {
      this.#takeShape(floor);
    }
    this.#layer("ground").innerHTML = floor.ground;
    this.#layer("lines").innerHTML = floor.lines;
  }

  /**
   * @param {Record<number, string>} labels  by cell
   * @param {Record<string, number[]>} marks  the cells that have each class
   */
  drawSquares(labels, marks = {}) {
    this.#cells.forEach((button, cell) => {
      const classes = Object.keys(marks).filter((name) => marks[name].includes(cell));
      button.className = classes.join(" ");
      button.ariaLabel = [labels[cell] || msg("Floor"), ...classes.map((name) => SPOKEN_MARKS[name])]
        .filter(Boolean)
        .join(", ");
    });
  }

  /** @param {Record<string, Path[]>} arrows  the paths that have each class */
  drawArrows(arrows) {
    const layer = this.#layer("arrows");
    const side = (UNITS * 100) / this.#shape.square;
    layer.setAttribute("viewBox", `0 0 ${side} ${side}`);
    fill(layer, [arrows, this.#floorKey], () =>
      Object.entries(arrows).flatMap(([name, paths]) => paths.map((path) => arrow(path, name, this.#shape))),
    );
  }
}
