// This page's way of playing, and what follows from it.

import { asksForAGame, inMenu, isFar, isTheTable } from "../net/roles.js";
import { hello } from "../net/told.js";
import { settings } from "./settings.js";

/** @import { Way } from "../contract.js" */

/** @type {Way} */
export let wayInUse = "screen";

/** @param {Way} way */
export function setWay(way) {
  wayInUse = way;
}

export const hasRealPieces = () => wayInUse === "tablet" || wayInUse === "beside";
export const showsLights = () =>
  !isFar() && (Boolean(hello?.build) || settings.lights || (isTheTable() && inMenu() && !asksForAGame()));
