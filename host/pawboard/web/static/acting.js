// Acts out what each action brought about: walks, flying points, alarms and banners. A hurry ends it all at once.

import { cellButton } from "./board.js";
import { $, make } from "./dom.js";
import { pieceOn, slide, takeOff } from "./pieces.js";

const HOP_MS = 230;
const STEP_MS = 170; // of a longer walk
const BANNER_MS = 1700;
const CONFETTI = 60;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let hurried = false;
let wake = () => {};
let bannerTimer;

export function hurry(now = true) {
  hurried = now;
  if (now) wake();
}

export function pause(ms) {
  if (hurried || calm.matches || document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms);
  });
}

const centreOf = (element) => {
  const box = element.getBoundingClientRect();
  return `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
};

function fly(element, keyframes, options) {
  if (hurried || calm.matches) return;
  document.body.append(element);
  element.ariaHidden = true;
  element.animate(keyframes, options).finished.then(() => element.remove());
}

const EFFECTS = {
  async walk({ family, path, takes }) {
    const piece = pieceOn(path[0], family);
    const taken = takes.map((cell) => pieceOn(cell));
    for (const [hop, cell] of path.slice(1).entries()) {
      if (piece) slide(piece, cell);
      if (piece) await pause(takes.length ? HOP_MS : STEP_MS);
      if (taken[hop]) takeOff(taken[hop]);
    }
  },
  async score({ cell, seat, amount }) {
    const ends = [cellButton(cell), $("seats").querySelector(`[data-seat="${seat}"]`)].map(centreOf);
    const token = make(
      "span",
      { className: amount > 0 ? "token" : "token loss" },
      amount > 0 ? `+${amount}` : `−${-amount}`,
    );
    fly(token, { translate: amount > 0 ? ends : ends.reverse() }, { duration: 700, easing: "ease-in-out" });
    await pause(450);
  },
  async alarm({ cell }) {
    if (!calm.matches) pieceOn(cell)?.element.animate({ rotate: ["0deg", "-18deg", "18deg", "-10deg", "0deg"] }, 450);
    await pause(450);
  },
  async banner({ words }) {
    Object.assign($("banner"), { textContent: words, hidden: false });
    clearTimeout(bannerTimer);
    bannerTimer = setTimeout(() => ($("banner").hidden = true), BANNER_MS + 900);
    await pause(BANNER_MS / 2);
  },
};

export const actOut = (effect) => EFFECTS[effect.kind]?.(effect);

export function celebrate(paints) {
  for (let number = 0; number < CONFETTI; number++) {
    const scrap = make("span", { className: "confetti" });
    scrap.style.background = paints[number % paints.length];
    const x = Math.random() * 100;
    const fall = { translate: [`${x}vw -5vh`, `${x + Math.random() * 20 - 10}vw 105vh`], rotate: ["0turn", "3turn"] };
    fly(scrap, fall, { duration: 1800 + Math.random() * 1600, delay: Math.random() * 600, fill: "backwards" });
  }
}
