// The page's talk with the session. Every order names the state that it was meant for.

import { make } from "./dom.js";
import { openLine, request, send } from "./line.js";

export const table = { hello: null, state: null, look: null, online: false, storageMayGo: false };
const SILENT = "Pawboard is not answering";
const waiting = new Map();
let orders = 0;

export function connect(onChange) {
  const onMessage = (text) => {
    const { reply, error, value, ...news } = JSON.parse(text);
    if (reply) {
      if (error) waiting.get(reply).reject(new Error(error));
      else waiting.get(reply).resolve(value);
      waiting.delete(reply);
    } else {
      Object.assign(table, news, { online: true });
      onChange();
    }
  };
  const onClose = () => {
    table.online = false;
    for (const { reject } of waiting.values()) reject(new Error(SILENT));
    waiting.clear();
    if (table.state) onChange();
  };
  openLine(onMessage, onClose);
}

// `stamp` names the state that the person was looking at when they decided.
export function order(what, stamp, details = {}) {
  return new Promise((resolve, reject) => {
    if (send(JSON.stringify({ id: ++orders, do: what, stamp, ...details }))) waiting.set(orders, { resolve, reject });
    else reject(new Error(SILENT));
  });
}

export const isStale = (error) => error.message === "the game has moved on";

async function answerTo(address, file) {
  const response = await request(address, file).catch(() => {
    throw new Error(SILENT);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Error(body?.error ?? `the request failed (${response.status})`);
}

export const get = async (address) => (await answerTo(address)).json();
export const getText = async (address) => (await answerTo(address)).text();
export const upload = async (path, file) =>
  (await answerTo(`${path}?name=${encodeURIComponent(file.name)}`, file)).json();

export async function download(address, name) {
  const href = URL.createObjectURL(new Blob([await getText(address)]));
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
