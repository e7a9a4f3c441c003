// What the static site adds to the page: working offline, updates, a real board, and things to print.

import { $, make } from "./dom.js";
import { hearing } from "./line.js";
import { ownBoard } from "./own-board.js";

function offerUpdate(waiting) {
  if (!waiting || !navigator.serviceWorker.controller || $("update")) return;
  const onclick = () => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage("take over");
  };
  document.body.append(
    make("button", { id: "update", className: "main", onclick }, "Update Pawboard. The game is kept"),
  );
}

async function workOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  const watch = (coming) => coming?.addEventListener("statechange", () => offerUpdate(registration.waiting));
  offerUpdate(registration.waiting);
  watch(registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
}

hearing.started = () => workOffline().catch(() => {}); // it needs https, and the game does not
$("more").append(
  make("button", { id: "own-board", onclick: ownBoard }, "Your own board"),
  make("a", { className: "button", href: "print/index.html" }, "Boards to print"),
);
