// Runs the session and the firmware on Pyodide. What the board saves is stored before the page hears of it.

import { CutShort, watchDownloads } from "./downloads.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";
import { onlyTab, Store } from "./store.js";

const HOME = `/data${new URL(".", import.meta.url).pathname.replace(/\W/g, "-")}`;
const IDLE_MS = 40; // a message ends the wait
const LIBRARY_MS = 400; // the board's own folder has the game meanwhile
const LANGUAGE = new URL(import.meta.url).searchParams.get("language");

/** @type {(kind: string, content?: unknown) => void} */
const tell = (kind, content) => postMessage([kind, content]);

/** @type {{ messages: Array<[kind: string, content: unknown]>, wake: (value?: unknown) => void }} */
const inbox = { messages: [], wake: () => {} };

onmessage = ({ data }) => {
  inbox.messages.push(data);
  inbox.wake();
};

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing from the site`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start() {
  const cutShort = watchDownloads((bytes) => tell("loaded", bytes));
  cutShort.catch(() => tell("notStarted")); // the page ignores it once it has started
  const loading = Promise.all([loadPyodide(), bytesOf("pawboard.tar.xz"), bytesOf("words.json")]).catch(() =>
    Promise.reject(new CutShort()),
  );
  const [pyodide, code, words] = await Promise.race([loading, cutShort]);
  pyodide.unpackArchive(code, "xztar");
  const { InWorker } = pyodide.pyimport("pawboard.site.in_worker");
  await onlyTab(HOME, () => tell("inAnotherTab"));
  const store = new Store(pyodide.FS, HOME);
  await store.open(["play", "games"]);
  return { pyodide, store, table: InWorker(HOME, "/firmware.zip", new TextDecoder().decode(words), LANGUAGE) };
}

/** @param {{ toJs(): any, destroy(): void }} proxy  of a Python value */
function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

/** @param {Awaited<ReturnType<typeof start>>} started */
async function run({ pyodide, store, table }) {
  /** @type {(data: Uint8Array, use: (bytes: unknown) => any) => any} */
  const bytes = (data, use) => {
    const view = pyodide.toPy(data);
    const copy = view.tobytes();
    const result = use(copy);
    [view, copy].forEach((proxy) => proxy.destroy());
    return result;
  };
  /** @type {Record<string, (content: any) => unknown>} */
  const obey = {
    order: (text) => table.order(text),
    async request({ id, address, body }) {
      const [status, text] = taken(
        body ? bytes(body, (copy) => table.request(address, copy)) : table.request(address, undefined),
      );
      if (body) await store.keep("games");
      tell("answer", { id, status, text });
    },
    async real(wanted) {
      if (wanted) pyodide.FS.writeFile("/firmware.zip", await bytesOf("firmware.zip"));
      table.use_real_board(wanted);
    },
    plugged: (isPlugged) => table.plug(isPlugged),
    serial: (data) => bytes(data, (copy) => table.feed(copy)),
  };
  let [stamp, libraryDue] = ["", Infinity];
  for (;;) {
    for (const [kind, content] of inbox.messages.splice(0)) await obey[kind](content);
    const out = taken(table.step());
    if (out.length) tell("serial", out);
    if (table.has_saved()) await store.keep("play");
    if (stamp !== table.stamp()) [stamp, libraryDue] = [table.stamp(), Math.min(libraryDue, Date.now() + LIBRARY_MS)];
    if (Date.now() > libraryDue) {
      libraryDue = Infinity;
      await store.keep("games");
    }
    await store.retry();
    table.storage_fault = store.fault;
    const news = taken(table.news());
    if (table.hands_have_saved()) await store.keep("games");
    for (const text of news) tell("news", text);
    await new Promise((resolve) => {
      inbox.wake = resolve;
      setTimeout(resolve, table.is_busy || inbox.messages.length ? 0 : IDLE_MS);
    });
  }
}

/** @param {Error} error */
function sayWhyStopped(error) {
  if (error instanceof CutShort) return tell("notStarted");
  tell("stopped", error.message.trim().split("\n").at(-1));
}

start().then(run).catch(sayWhyStopped);
