// A feature changes its own fields, and then asks for the page to be drawn again.

/** @type {Array<() => void>} */
const drawers = [];

/** @param {() => void} draw */
export const onRedraw = (draw) => drawers.push(draw);
export const redraw = () => drawers.forEach((draw) => draw());
