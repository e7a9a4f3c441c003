// What the static site adds to the page: working offline, updates, a real board, and things to print.

// The site has this one entry. Given two, Safari runs the second while words.js still awaits (WebKit bug 242740).
import "./main.js";
import { $, make } from "./common/dom.js";
import { language, msg } from "./common/words.js";
import { noteStorage } from "./library/library.js";
import { hearing } from "./net/line.js";
import { OWN_BOARD, ownBoard } from "./own-board.js";
import { startPost } from "./post.js";

/** @param {ServiceWorker | null} waiting */
function offerUpdate(waiting) {
  if (!waiting || !navigator.serviceWorker.controller || document.getElementById("update")) return;
  const onclick = () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
  };
  document.body.append(
    make("button", { id: "update", className: "main", onclick }, msg("Update Pawboard. The game is kept")),
  );
}

async function workOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  /** @param {ServiceWorker | null} coming */
  const watch = (coming) => coming?.addEventListener("statechange", () => offerUpdate(registration.waiting));
  offerUpdate(registration.waiting);
  watch(registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
}

// Safari erases a site's storage after seven days without a visit, unless the site is on the home screen. Any browser
// may erase it when the disk runs short, unless it has agreed not to.
async function askForLastingStorage() {
  const isOnHomeScreen = matchMedia("(display-mode: standalone)").matches;
  noteStorage(!isOnHomeScreen);
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  const isWebKit = navigator.vendor.startsWith("Apple");
  if (!isOnHomeScreen && (!isLasting || isWebKit)) return;
  noteStorage(false);
  document.getElementById("storage-note")?.remove();
}

hearing.started = () => {
  askForLastingStorage();
  workOffline().catch(() => {}); // it needs https, and the game does not
};
startPost();
$("for-grown-ups").append(
  make("button", { id: "own-board", onclick: ownBoard }, OWN_BOARD),
  make(
    "a",
    { className: "button", href: `print/${language === "en" ? "index" : language}.html` },
    msg("Boards to print"),
  ),
);
