// Where things are on a board. A square is 100 of its units across.

export const SIDE = 8;
export const MIDDLE_CELL = 27;

/** @type {(cell: number) => [x: number, y: number]} */
export const middleOf = (cell) => [(cell % SIDE) * 100 + 50, Math.floor(cell / SIDE) * 100 + 50];

/**
 * @param {SVGElement} element
 * @param {number} x
 * @param {number} y
 */
export function put(element, x, y) {
  Object.assign(element.style, { left: `${x / SIDE}%`, top: `${y / SIDE}%` });
}
