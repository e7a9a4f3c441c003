// Acts out what each action brought about: walks, flying points, alarms and banners. A hurry ends it all at once.

import { $, make, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import * as told from "../net/told.js";
import { isActing } from "./caught-up.js";
import { sound } from "./sound.js";
import { board } from "./table-board.js";

/** @import { Alarm, Banner, Effect, Score, Walk } from "../contract.js" */

let hurried = false; // the person has asked to skip the acting
let endPause = () => {};
let bannerTimer = 0;

const HOP_MS = 230;
const STEP_MS = 170; // of a longer walk
const BANNER_MS = { news: 850, mischief: 900, card: 1500 };
const LINGER_MS = 1700; // a banner stays so much longer, while play goes on
const MOST_FLYING = 5;
const CONFETTI = 60;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function hurry() {
  hurried = true;
  endPause();
}

export function startHurrying() {
  addEventListener("pointerdown", () => {
    if (isActing) hurry();
    else hideBanner();
  });
}

// The acting has caught up with the game.
export function endHurry() {
  hurried = false;
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function pause(ms) {
  if (hurried || calm.matches || document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, ms);
  });
}

/** @param {Element} element */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
function fly(element, keyframes, options) {
  if (hurried || calm.matches) return;
  document.body.append(element);
  element.ariaHidden = "true";
  element.animate(keyframes, options).finished.then(() => element.remove());
}

/** @param {Walk} effect */
async function walk({ family, path, takes }) {
  const piece = board.pieces.on(path[0], family);
  const taken = takes.map((cell) => board.pieces.on(cell));
  for (const [hop, cell] of path.slice(1).entries()) {
    if (piece) {
      board.pieces.slide(piece, cell);
      sound(taken[hop] ? "munch" : "step");
      await pause(takes.length ? HOP_MS : STEP_MS);
    }
    if (taken[hop]) board.pieces.takeOff(taken[hop]);
  }
}

/** @param {Score} effect */
async function score({ cell, seat, amount }) {
  const tile = known($("seats").querySelector(`[data-seat="${seat}"]`));
  const ends = [board.cellButton(cell), tile].map(centreOf);
  const isGain = amount > 0;
  const flight = { translate: isGain ? ends : ends.reverse() };
  const art = told.look?.sprites[told.state?.game?.seats[seat - 1].pile?.[0] ?? ""];
  for (let number = 1; art && number <= Math.min(Math.abs(amount), MOST_FLYING); number++) {
    fly(sprite(art, "flying"), flight, { duration: 600, delay: 70 * number, easing: "ease-in-out", fill: "backwards" });
  }
  const token = make("span", { className: isGain ? "token" : "token loss" }, isGain ? `+${amount}` : `−${-amount}`);
  fly(token, flight, { duration: 700, easing: "ease-in-out" });
  sound(isGain ? "gain" : "loss");
  await pause(450);
}

/**
 * A banner that follows it gives the piece time enough to shake.
 * @type {(effect: Alarm, isTold: boolean) => Promise<void>}
 */
async function alarm({ cell }, isTold) {
  if (!calm.matches)
    board.pieces.on(cell)?.element.animate({ rotate: ["0deg", "-18deg", "18deg", "-10deg", "0deg"] }, 450);
  if (!isTold) await pause(450);
}

export function hideBanner() {
  $("banner").hidden = true;
}

/** @param {Banner} effect */
async function banner({ words, pictures, manner }) {
  const drawings = pictures.map((picture) => sprite(picture));
  if (manner === "card") drawings[0].setAttribute("viewBox", "0 0 100 140");
  $("banner").replaceChildren(make("span", {}, ...drawings), words);
  $("banner").dataset.manner = manner;
  $("banner").hidden = false;
  sound(manner);
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(hideBanner, BANNER_MS[manner] + LINGER_MS);
  await pause(BANNER_MS[manner]);
}

/** @type {(effect: Effect, next: Effect | undefined) => Promise<void>} */
export async function actOut(effect, next) {
  if (effect.kind === "walk") await walk(effect);
  else if (effect.kind === "score") await score(effect);
  else if (effect.kind === "alarm") await alarm(effect, next?.kind === "banner");
  else if (effect.kind === "banner") await banner(effect);
}

/** @param {string[]} paints */
export function celebrate(paints) {
  if (!calm.matches) hideBanner();
  for (let number = 0; number < CONFETTI; number++) {
    const scrap = make("span", { className: "confetti" });
    scrap.style.background = paints[number % paints.length];
    const x = Math.random() * 100;
    const fall = { translate: [`${x}vw -5vh`, `${x + Math.random() * 20 - 10}vw 105vh`], rotate: ["0turn", "3turn"] };
    fly(scrap, fall, { duration: 1800 + Math.random() * 1600, delay: Math.random() * 600, fill: "backwards" });
  }
}
