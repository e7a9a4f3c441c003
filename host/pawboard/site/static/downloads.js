// Watches the worker's large downloads. Pyodide waits for ever when one of its files does not arrive whole.

import { SIZES } from "./sizes.js";

const STALLED_MS = 30_000;
const SITE = new URL(".", import.meta.url).href;

export class CutShort extends Error {}

/**
 * From now on, every fetch is counted.
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<never>} rejects with CutShort if a download fails or stalls
 */
export function watchDownloads(onProgress) {
  const plainFetch = fetch;
  let total = 0;
  return new Promise((_, reject) => {
    const fail = () => reject(new CutShort());

    /**
     * @param {Promise<Response>} download
     * @param {string} name
     */
    async function follow(download, name) {
      let size = 0;
      let stalled = setTimeout(fail, STALLED_MS);
      /** @param {Uint8Array} chunk */
      const count = (chunk) => {
        clearTimeout(stalled);
        stalled = setTimeout(fail, STALLED_MS);
        size += chunk.length;
        total += chunk.length;
        onProgress(total);
      };
      const response = (await download).clone();
      await response.body?.pipeTo(new WritableStream({ write: count }));
      clearTimeout(stalled);
      if (!response.ok || (name in SIZES && size !== SIZES[name])) fail();
    }

    globalThis.fetch = (address, options) => {
      const download = plainFetch(address, options);
      follow(download, new URL(String(address), SITE).href.slice(SITE.length)).catch(fail);
      return download;
    };
  });
}
