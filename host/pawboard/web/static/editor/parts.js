// What the editor's screens are made of.

import { fieldOf, make, makeSvg, showInDialog, sprite } from "../common/dom.js";
import { choice } from "../set-up/forms.js";
import { addressOf } from "./photo.js";

/** @import { Draft, Point } from "./draft.js" */

/**
 * What a screen can ask of the editor. `act` does some work, shows its error if it has one, and draws afresh.
 * @typedef {object} Bench
 * @property {Record<string, Record<string, string>>} signs  drawings, by game and name
 * @property {(work: () => unknown) => Promise<void>} act
 */

const DRAG_PIXELS = 8;

/** @type {(words: string, onclick: () => unknown, more?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const plainButton = (words, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, words);

/** @type {(art: string, words: string, isChosen: boolean, onclick: () => unknown) => HTMLButtonElement} */
export const pictureButton = (art, words, isChosen, onclick) =>
  make("button", { type: "button", ariaPressed: String(isChosen), onclick }, sprite(art), words);

/** @param {Array<Node | false>} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {string} words */
export const guidance = (words) => make("p", { id: "guidance", role: "status" }, words);

/**
 * A value that is none of the options, as a file may have, is offered too.
 * @type {(label: string, name: string, options: string[][], value: string, set: (value: string) => void) => HTMLElement}
 */
export function chooser(label, name, options, value, set) {
  const all = options.some(([key]) => key === value) ? options : [...options, [value, value]];
  return make(
    "label",
    { className: "wide" },
    label,
    choice(all, value, { name, onchange: (event) => set(fieldOf(event).value) }),
  );
}

/** @type {(label: string, name: string, example: string, value: string, set: (value: string) => unknown) => HTMLElement} */
export function typed(label, name, example, value, set) {
  const field = make("input", {
    type: "text",
    name,
    placeholder: example,
    value,
    autocapitalize: "off",
    spellcheck: false,
  });
  field.onchange = () => Promise.resolve(field.value).then(set).catch(showInDialog);
  return make("label", { className: "wide" }, label, field);
}

/**
 * The sheet or the photo, with a drawing over it that is in the draft's own units.
 * @type {(draft: Draft, ...parts: SVGElement[]) => HTMLElement}
 */
export function sheetOf({ width, height, photo }, ...parts) {
  const drawing = makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ...parts);
  const sheet = make("div", { id: "sheet" }, photo && make("img", { src: addressOf(photo), alt: "" }), drawing);
  sheet.style.setProperty("--shape", String(width / height));
  return sheet;
}

/** @type {(event: MouseEvent, sheet: HTMLElement, draft: Draft) => Point} */
export function pointOf({ clientX, clientY }, sheet, { width, height }) {
  const box = sheet.getBoundingClientRect();
  /** @type {(share: number, side: number) => number} */
  const within = (share, side) => 2 * Math.floor((Math.max(0, Math.min(1, share)) * side) / 2); // a file has even ones
  return [within((clientX - box.left) / box.width, width), within((clientY - box.top) / box.height, height)];
}

/** @type {(element: HTMLElement, point: Point, draft: Draft) => void} */
export function putOnSheet(element, [x, y], { width, height }) {
  Object.assign(element.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
}

/**
 * Lets a button on the sheet be dragged, or be moved by the arrow keys. A press that does not move stays a click.
 * @param {HTMLElement} handle
 * @param {Point} start
 * @param {Draft} draft
 * @param {(point: Point) => void} drop
 */
export function makeMovable(handle, start, draft, drop) {
  putOnSheet(handle, start, draft);
  handle.onpointerdown = (down) => {
    const sheet = /** @type {HTMLElement} */ (handle.parentElement);
    let hasMoved = false;
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => {
      hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
      if (hasMoved) putOnSheet(handle, pointOf(event, sheet, draft), draft);
    };
    handle.onpointerup = handle.onpointercancel = (event) => {
      handle.onpointermove = null;
      if (!hasMoved) return;
      handle.onclick = null;
      drop(event.type === "pointerup" ? pointOf(event, sheet, draft) : start);
    };
  };
  handle.onkeydown = (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    const step = 2 * Math.round(Math.max(draft.width, draft.height) / 200);
    const [x, y] = [draft.width, draft.height].map((side, at) =>
      Math.max(0, Math.min(side, start[at] + way[at] * step)),
    );
    drop([x, y]);
  };
}
