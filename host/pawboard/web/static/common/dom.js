// Small helpers for building the page. Strings always become text, never markup.

import { known } from "./known.js";
import { sentence } from "./words.js";

/** @typedef {Node | string | null | undefined | false} Child */

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/** @param {string} id */
export const $ = (id) => known(document.getElementById(id));

/** @param {string} id */
export const button = (id) => /** @type {HTMLButtonElement} */ ($(id));

/** @param {string} selector */
export const buttons = (selector) => /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(selector)]);

export const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/**
 * The field that an event has come from.
 * @param {Event} event
 */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * The chosen file. The field is emptied, so that the same file can be chosen again once it has been mended.
 * @param {HTMLInputElement} field
 */
export function takeFile(field) {
  const file = field.files?.[0];
  field.value = "";
  return file;
}

/**
 * A property such as `onclick` becomes a listener: as a property, one that returned false would cancel its event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else Object.assign(element, { [name]: value });
  }
  element.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {Array<Node | string>} children
 * @returns {SVGElement}
 */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} art  the session's own drawing, which holds nothing that a user wrote */
export function sprite(art, className = "") {
  const svg = makeSvg("svg", { viewBox: "0 0 100 100", class: className, "aria-hidden": "true" });
  svg.innerHTML = art;
  return svg;
}

/**
 * Rebuilds an element's children only when their data has changed, so that focus and animations survive.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Node[]} build
 */
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (builtFrom.get(element) === key) return;
  builtFrom.set(element, key);
  element.replaceChildren(...build());
}

/** @param {string} words */
export const problem = (words) => make("p", { className: "problem" }, words);

/** @param {unknown} error */
export const reasonOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * The styles choose the size of the type from the length of the text.
 * @param {HTMLElement} element
 * @param {string} words
 */
function showFitted(element, words) {
  element.textContent = words;
  element.style.setProperty("--letters", String(words.length || 1));
}

/** @param {string} words */
export const showPrompt = (words) => showFitted($("prompt"), words);

/** @param {string} words */
export function showNote(words, isRefusal = false) {
  showFitted($("note"), words);
  $("note").className = isRefusal ? "refused" : "";
}

/**
 * @param {string} title
 * @param {Node[]} children
 */
export function openDialog(title, ...children) {
  $("dialog-title").textContent = title;
  $("dialog-error").textContent = "";
  $("dialog-body").replaceChildren(...children);
  if (!dialog.open) dialog.showModal();
}

/** @param {unknown} error */
export function showInDialog(error) {
  $("dialog-error").textContent = reasonOf(error);
}

/**
 * Closes the dialog once some work has succeeded, or shows why it has not.
 * @param {unknown} work
 */
export const settle = (work) => Promise.resolve(work).then(() => dialog.close(), showInDialog);
