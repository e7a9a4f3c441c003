// After a pause, a hand points at what can be tapped. It visits each answer in turn, so it favours none.

import { buttons, dialog } from "../common/dom.js";
import { icon } from "../common/icons.js";

const PAUSE_MS = 5000;
const VISIT_MS = 1400;
const OFFERS = ['#popper[aria-disabled="false"]', "#choices button", "#cells .target", "#cells .movable"];

const hand = icon("hand");
let timer = 0;
let asked = "";

/** @param {number} visit */
function point(visit) {
  const offers = OFFERS.map((offer) => buttons(offer).filter((it) => it.offsetWidth)).find((found) => found.length);
  timer = setTimeout(point, VISIT_MS, visit + 1);
  if (!offers || dialog.open) return hand.remove();
  const { x, y, width, height } = offers[visit % offers.length].getBoundingClientRect();
  Object.assign(hand.style, { left: `${x + 0.62 * width}px`, top: `${y + 0.55 * height}px` });
  if (!hand.isConnected) document.body.append(hand);
}

function waitAgain() {
  clearTimeout(timer);
  hand.remove();
  if (asked) timer = setTimeout(point, PAUSE_MS, 0);
}

/** @param {string} question  names what this page is asked, or is "" while it is asked nothing */
export function nudgeFor(question) {
  if (question === asked) return;
  asked = question;
  waitAgain();
}

export function startNudges() {
  hand.id = "nudge";
  for (const type of ["pointerdown", "keydown", "resize"]) addEventListener(type, waitAgain);
}
