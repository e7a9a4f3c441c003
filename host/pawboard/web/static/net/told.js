// What the session has told the page. Only link.js passes news in.

/** @import { Hello, Look, News, State } from "../contract.js" */

/** @type {Hello | null} */
export let hello = null;
/** @type {State | null} */
export let state = null;
/** @type {Look | null} */
export let look = null;
export let online = false;
export let isWithdrawn = false; // this page's link has been withdrawn

/** @param {News} news */
export function takeNews(news) {
  ({ hello, state, look } = { hello, state, look, ...news });
  online = true;
}

/** @param {boolean} hasLostItsLink */
export function goOffline(hasLostItsLink) {
  online = false;
  isWithdrawn = hasLostItsLink;
}
