// Where things are on a board. It is drawn in a square of 800 units, and the grid's squares are 100 across.

/** @typedef {{ places: Array<[number, number]>, square: number }} Shape  each square's middle, and their width */

export const SIDE = 8;
export const UNITS = 800;
export const MIDDLE_CELL = 27;

/** @type {Shape} */
export const GRID = {
  places: Array.from({ length: SIDE * SIDE }, (_, cell) => [
    (cell % SIDE) * 100 + 50,
    Math.floor(cell / SIDE) * 100 + 50,
  ]),
  square: UNITS / SIDE,
};

/** @param {number} units */
export const share = (units) => `${(100 * units) / UNITS}%`;

/** @type {(element: HTMLElement | SVGElement, x: number, y: number) => void} */
export function put(element, x, y) {
  Object.assign(element.style, { left: share(x), top: share(y) });
}

/**
 * @template {HTMLElement} Part
 * @param {Part} element
 * @param {Shape} shape
 * @param {number} cell
 */
export function laidOver(element, { places, square }, cell) {
  put(element, places[cell][0] - square / 2, places[cell][1] - square / 2);
  Object.assign(element.style, { position: "absolute", width: share(square), height: share(square) });
  return element;
}

/** @param {number[]} costs */
const cheapest = (costs) => (costs.some(Number.isFinite) ? costs.indexOf(Math.min(...costs)) : -1);

/**
 * The nearest of the squares that a point is on, or -1.
 * @type {(shape: Shape, x: number, y: number) => number}
 */
export function cellAt({ places, square }, x, y) {
  const away = places.map(([left, top]) => Math.max(Math.abs(x - left), Math.abs(y - top)));
  return cheapest(away.map((units) => (units <= square / 2 ? units : Infinity)));
}

/**
 * The next square that way, or -1. One that lies straight on is preferred.
 * @type {(shape: Shape, cell: number, across: number, down: number) => number}
 */
export function cellBeside({ places }, cell, across, down) {
  const costs = places.map(([left, top]) => {
    const [x, y] = [left - places[cell][0], top - places[cell][1]];
    const [ahead, aside] = [x * across + y * down, Math.abs(x * down - y * across)];
    return ahead > 0 ? ahead + 3 * aside : Infinity;
  });
  return cheapest(costs);
}
