// On a tablet that lies flat, only a fingertip's tap counts. A hand is large, stays long, or lands in several places.

import { dialog } from "../common/dom.js";

const WIDEST_FINGER = 110; // pixels: about 21 mm
const LONGEST_TAP_MS = 800;
const TOGETHER_MS = 250;
const SLIP_PIXELS = 24;

/** @type {Map<number, { down: PointerEvent, isHand: boolean }>} */
const contacts = new Map();

/** @param {PointerEvent} event */
const isOnTheTable = (event) => event.pointerType === "touch" && document.body.dataset.way === "tablet" && !dialog.open;

/** @param {PointerEvent} event */
function follow(event) {
  const contact = contacts.get(event.pointerId);
  if (!contact) return;
  const slip = Math.hypot(event.clientX - contact.down.clientX, event.clientY - contact.down.clientY);
  contact.isHand ||= Math.max(event.width, event.height) > WIDEST_FINGER || slip > SLIP_PIXELS;
}

/** @param {PointerEvent} down */
function land(down) {
  if (!isOnTheTable(down)) return;
  const together = [...contacts.values()].filter((other) => down.timeStamp - other.down.timeStamp < TOGETHER_MS);
  for (const other of together) other.isHand = true;
  contacts.set(down.pointerId, { down, isHand: together.length > 0 });
  follow(down);
}

/**
 * The browser gives no click while something else rests on the screen, so the tap's click is made here.
 * @param {PointerEvent} up
 */
function lift(up) {
  const contact = contacts.get(up.pointerId);
  contacts.delete(up.pointerId);
  if (!contact || contact.isHand || up.timeStamp - contact.down.timeStamp > LONGEST_TAP_MS) return;
  const { clientX, clientY, target } = contact.down;
  const pressed = target instanceof Element && target.closest("button:enabled, a");
  if (pressed) pressed.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
}

/**
 * Only the browser's own click can open a list.
 * @param {TouchEvent} end
 */
function dropTheBrowsersClick(end) {
  const needsIt = end.target instanceof Element && end.target.closest("dialog, select, summary, input");
  if (document.body.dataset.way === "tablet" && !needsIt && end.cancelable) end.preventDefault();
}

export function startRestingHands() {
  addEventListener("pointerdown", land);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", (event) => contacts.delete(event.pointerId));
  addEventListener("touchend", dropTheBrowsersClick, { passive: false });
}
