// In place of the server's line.js: the same messages and requests, to a worker.

import { showPrompt } from "../common/dom.js";
import { language, msg } from "../common/words.js";

const worker = new Worker(new URL(`../worker.js?language=${language}`, import.meta.url), { type: "module" });

/** @type {Map<string, (response: Response) => void>} */
const awaitingAnswer = new Map();

/**
 * What the worker may say, by its kind. The site's other scripts add to it.
 * @type {Record<string, (content?: any) => void>}
 */
export const hearing = {
  loaded: (bytes) => document.getElementById("loading")?.setAttribute("value", bytes),
  inAnotherTab: () => showPrompt(msg("Pawboard is open in another tab. Close that one, and it goes on here.")),
  stopped: (reason) => showPrompt(msg("Pawboard has stopped: {reason}. Reload the page.", { reason })),
  notStarted: () => dispatchEvent(new Event("notstarted")), // for starting.js
  answer: ({ id, status, text }) => {
    awaitingAnswer.get(id)?.(new Response(text, { status }));
    awaitingAnswer.delete(id);
  },
};
worker.addEventListener("message", ({ data: [kind, content] }) => hearing[kind](content));
worker.addEventListener("error", hearing.notStarted);

/**
 * @param {string} kind
 * @param {unknown} content
 */
export const tell = (kind, content) => worker.postMessage([kind, content]);

/** @param {(text: string) => void} onMessage */
export function openLine(onMessage) {
  hearing.news = (text) => {
    const loading = document.getElementById("loading");
    if (loading && JSON.parse(text).state?.ready) {
      loading.remove();
      hearing.started?.();
    }
    onMessage(text);
  };
}

/** @param {string} text */
export function send(text) {
  tell("order", text);
  return true;
}

/**
 * @param {string} address
 * @param {File} [file]
 * @returns {Promise<Response>}
 */
export async function request(address, file) {
  const body = file && new Uint8Array(await file.arrayBuffer());
  const id = String(Math.random());
  return new Promise((resolve) => {
    awaitingAnswer.set(id, resolve);
    tell("request", { id, address, body });
  });
}
