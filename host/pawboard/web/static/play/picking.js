// Choosing a move a square at a time. Each move is a path of cells; the page knows nothing else about it.
// The board does the same in table/questions.py, and tests/host/test_picking.py gives both the same cases.

/** @import { Move, Path } from "../contract.js" */
/** @typedef {{ moves: Move[], path: Path }} Picking  the legal moves, and the squares chosen so far */

/**
 * @param {Path} path
 * @param {Path} start
 */
const startsWith = (path, start) => start.every((cell, at) => path[at] === cell);

/** @param {Path} path */
export const endOf = (path) => path[path.length - 1];

/**
 * The moves that go on from the path so far.
 * @param {Picking} picking
 */
export const openMoves = ({ moves, path }) =>
  moves.filter((move) => move.path.length > path.length && startsWith(move.path, path));

/**
 * The move that stops here, if there is one.
 * @param {Picking} picking
 */
export const wholeMove = ({ moves, path }) =>
  moves.find((move) => move.path.length === path.length && startsWith(move.path, path));

/**
 * The moves that stop here, if there are several. The person must say which is meant.
 * @param {Picking} picking
 */
export function movesToTellApart({ moves, path }) {
  const alike = moves.filter((move) => move.path.length === path.length && startsWith(move.path, path));
  return alike.length > 1 ? alike : [];
}

/**
 * The only open move that ends on a cell, once a piece has been chosen.
 * @param {Picking} picking
 * @param {number} cell
 */
function endingOn(picking, cell) {
  const found = openMoves(picking).filter(({ path }) => endOf(path) === cell);
  return found.length === 1 && picking.path.length ? found[0] : undefined;
}

/**
 * The cells to mark, by the name of the mark.
 * @param {Picking} picking
 * @returns {Record<string, number[]>}
 */
export function marksOf(picking) {
  const open = openMoves(picking).map(({ path }) => path);
  const next = open.map((path) => path[picking.path.length]);
  if (!picking.path.length) {
    const placing = open.filter((path) => path.length === 1).map(endOf);
    return { movable: next.filter((cell) => !placing.includes(cell)), target: placing };
  }
  const further = open.map(endOf).filter((cell) => !next.includes(cell) && endingOn(picking, cell));
  const threatened = openMoves(picking).flatMap(({ takes }) => takes);
  return { chosen: picking.path.slice(-1), target: next, further, threatened };
}

/**
 * @param {Picking} picking
 * @param {number} cell
 */
export const canStart = ({ moves }, cell) => moves.some(({ path }) => path.length > 1 && path[0] === cell);

/**
 * The squares of the pieces that can land on a cell, in one hop or at the end of their move.
 * @param {Picking} picking
 * @param {number} cell
 */
export function startsFor({ moves }, cell) {
  const landing = moves.filter(({ path }) => path.length > 1 && (path[1] === cell || endOf(path) === cell));
  return [...new Set(landing.map(({ path }) => path[0]))];
}

/**
 * Takes the last square off the path. False if there was none.
 * @param {Picking} picking
 */
export const stepBack = (picking) => picking.path.pop() !== undefined;

/**
 * @param {Picking} picking
 * @param {number} cell
 * @returns {Move | boolean} the move once it is whole; otherwise whether the press has changed the path
 */
export function pressSquare(picking, cell) {
  const shortCut = endingOn(picking, cell);
  if (openMoves(picking).some(({ path }) => path[picking.path.length] === cell)) picking.path.push(cell);
  else if (movesToTellApart(picking).length) return stepBack(picking);
  else if (cell === endOf(picking.path)) return wholeMove(picking) ?? stepBack(picking);
  else if (shortCut) return shortCut;
  else if (picking.path.length === 1 && canStart(picking, cell)) picking.path = [cell];
  else return false;
  return openMoves(picking).length || movesToTellApart(picking).length ? true : (wholeMove(picking) ?? true);
}
