// The past game that is on show, if there is one.

/** @import { Found, History } from "../contract.js" */

/**
 * @typedef {object} Replay
 * @property {string} id
 * @property {boolean} isStored  false for a game that only a link carries
 * @property {number} at  how many of its actions have been played
 * @property {History | null} history  null until it has arrived
 * @property {string} stamp  the state of the live table that going on from here would put away
 * @property {Found | null} found  the finding of a look back that is on show
 * @property {string} followed  the state of the live table when the history was fetched
 */

/** @type {Replay | null} */
export let replayOnShow = null;

/** @param {Replay | null} replay */
export function putOnShow(replay) {
  replayOnShow = replay;
}
