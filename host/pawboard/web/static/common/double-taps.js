// The second half of a double tap must not answer the question that the first half has brought up.

/** @type {MouseEvent | null} */
let lastClick = null; // the last that was not the second half of a double tap

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 30;

/** @param {MouseEvent} click */
function isDoubled(click) {
  const last = lastClick;
  const isByKeyboard = click.detail === 0;
  if (!last || isByKeyboard) return false;
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < DOUBLE_MS && distance < DOUBLE_PIXELS;
}

/** @param {() => void} work */
export function unlessDoubled(work) {
  /** @param {MouseEvent} click */
  return (click) => {
    if (!isDoubled(click)) work();
  };
}

// This listener hears each click after the button that was clicked.
export function startDoubleTaps() {
  addEventListener("click", (click) => {
    if (!isDoubled(click)) lastClick = click;
  });
}
