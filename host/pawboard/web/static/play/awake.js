// Keeps the screen on, where the browser allows: it needs https or this computer, and a tab that is on show.

import * as told from "../net/told.js";
import { wayInUse } from "../set-up/way.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

export async function stayAwake() {
  const isPlaying = wayInUse === "dice" || told.state?.game?.over === false;
  if (!isPlaying) {
    (await wakeLock)?.release();
    wakeLock = null;
  } else if (!wakeLock && !document.hidden && navigator.wakeLock) {
    wakeLock = navigator.wakeLock.request("screen").catch(() => null);
  }
}

// The browser lets go whenever the tab is hidden, and some grant it only after a touch.
export function startAwake() {
  const askAgain = async () => {
    if ((await wakeLock)?.released !== false) wakeLock = null;
    await stayAwake();
  };
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("pointerup", askAgain);
}
