// The live table as the page shows it, which lags behind the session's while actions are acted out.

/** @import { State } from "../contract.js" */

/** @type {State | null} */
export let shown = null;
export let isActing = false;

/** @param {State} state */
export function catchUpWith(state) {
  shown = state;
}

export function startActing() {
  isActing = true;
}

export function stopActing() {
  isActing = false;
}
