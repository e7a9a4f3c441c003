// How the page reaches the session: a WebSocket and HTTP. The static site has another file in this one's place.

import { language } from "../common/words.js";

const RETRY_MS = 1000;
const FORBIDDEN = 403;

/** @type {{ socket?: WebSocket }} */
const line = {};

/** A browser does not say why a WebSocket was refused, so ask for the page itself. */
async function isWithdrawn() {
  const answer = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  return answer?.status === FORBIDDEN;
}

/**
 * @param {(text: string) => void} onMessage
 * @param {(isWithdrawn: boolean) => void} onClose
 */
export function openLine(onMessage, onClose) {
  line.socket = new WebSocket(new URL(`live?language=${language}`, location.href).href.replace(/^http/, "ws"));
  line.socket.onmessage = (event) => onMessage(event.data);
  line.socket.onclose = async () => {
    onClose(false);
    if (await isWithdrawn()) onClose(true);
    else setTimeout(openLine, RETRY_MS, onMessage, onClose);
  };
}

/**
 * False if the line is down.
 * @param {string} text
 */
export function send(text) {
  if (line.socket?.readyState !== WebSocket.OPEN) return false;
  line.socket.send(text);
  return true;
}

/**
 * @param {string} address
 * @param {File} [file]
 */
export const request = (address, file) => fetch(address, file && { method: "POST", body: file });
