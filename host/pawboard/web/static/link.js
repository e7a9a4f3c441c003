// The page's line to the server. It reconnects by itself, and every order names the state that it was meant for.

export const table = { hello: null, state: null, look: null, online: false };
const SILENT = "Pawboard is not answering";
const waiting = new Map();
let socket;
let orders = 0;

export function connect(onChange) {
  socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => {
    const { reply, error, value, ...news } = JSON.parse(event.data);
    if (reply) {
      if (error) waiting.get(reply).reject(new Error(error));
      else waiting.get(reply).resolve(value);
      waiting.delete(reply);
    } else {
      Object.assign(table, news, { online: true });
      if (table.state) onChange();
    }
  };
  socket.onclose = () => {
    table.online = false;
    for (const { reject } of waiting.values()) reject(new Error(SILENT));
    waiting.clear();
    if (table.state) onChange();
    setTimeout(connect, 1000, onChange);
  };
}

// `stamp` names the state that the person was looking at when they decided.
export function order(what, stamp, details = {}) {
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) return reject(new Error(SILENT));
    waiting.set(++orders, { resolve, reject });
    socket.send(JSON.stringify({ id: orders, do: what, stamp, ...details }));
  });
}

export const isStale = (error) => error.message === "the game has moved on";

export async function get(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error(SILENT);
  });
  const body = await response.json().catch(() => ({ error: `the request failed (${response.status})` }));
  if (!response.ok || body.error) throw new Error(body.error);
  return body;
}

export const upload = (path, file) =>
  get(`${path}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
