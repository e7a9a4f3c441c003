// The geometry of a flat board in a slanted photo.

/** @import { Point } from "./draft.js" */

// A phone's usual lens is like one of 26 mm on film with a diagonal of 43 mm.
const FOCAL_LENGTH = 0.6; // of the photo's diagonal

/**
 * The projection of a unit square onto four corners, which go clockwise from the top left. It takes (u, v) to
 * (u * across + v * down + origin), divided by that sum's third part.
 * @param {Point[]} corners
 */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const sideways = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const lengthways = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return {
    across: [x1 - x0 + sideways * x1, y1 - y0 + sideways * y1, sideways],
    down: [x3 - x0 + lengthways * x3, y3 - y0 + lengthways * y3, lengthways],
    origin: [x0, y0, 1],
  };
}

/**
 * Whether the corners go clockwise round a shape with no dent.
 * @param {Point[]} corners
 */
export const isABoard = (corners) =>
  corners.every(([x, y], at) => {
    const [[nextX, nextY], [lastX, lastY]] = [corners[(at + 1) % 4], corners[(at + 3) % 4]];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 400;
  });

/**
 * The real board's width over its height. The photo makes its far side look short.
 * @type {(corners: Point[], width: number, height: number) => number}
 */
export function proportionsOf(corners, width, height) {
  const { across, down } = projection(corners.map(([x, y]) => [x - width / 2, y - height / 2]));
  const focus = FOCAL_LENGTH * Math.hypot(width, height);
  const [wide, high] = [across, down].map(([x, y, depth]) => Math.hypot(x, y, depth * focus));
  return wide / high;
}
