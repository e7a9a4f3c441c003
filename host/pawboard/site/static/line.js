// In place of the server's line.js: the same messages and requests, to a worker.

import { $ } from "./dom.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const requests = new Map();
let count = 0;

// What the worker may say, by its kind. The site's other scripts add to it.
export const hearing = {
  loaded: (bytes) => $("loading") && ($("loading").value = bytes),
  waiting: (words) => ($("prompt").textContent = words),
  notStarted: () => dispatchEvent(new Event("notstarted")), // for starting.js
  answer: ({ id, status, text }) => {
    requests.get(id)(new Response(text, { status }));
    requests.delete(id);
  },
};
worker.onmessage = ({ data: [kind, content] }) => hearing[kind](content);
worker.onerror = hearing.notStarted;

export const tell = (kind, content) => worker.postMessage([kind, content]);

export function openLine(onMessage) {
  hearing.news = (text) => {
    if ($("loading") && JSON.parse(text).state?.ready) {
      $("loading").remove();
      hearing.started?.();
    }
    onMessage(text);
  };
}

export function send(text) {
  tell("order", text);
  return true;
}

export async function request(address, file) {
  const body = file && new Uint8Array(await file.arrayBuffer());
  return new Promise((resolve) => {
    requests.set(++count, resolve);
    tell("request", { id: count, address, body });
  });
}
