// The service worker. One version's files are all fetched before any is used. Games are not kept here.
/* global VERSION, FILES, SIZES -- `pawboard site` writes them above */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `pawboard ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/**
 * Each file is kept as a plain response. Many hosts redirect /index.html to /, and a browser refuses to open a page
 * from a response that remembers a redirect.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || (file in SIZES && body.size !== SIZES[file])) throw new Error(`${file} did not arrive whole`);
  await cache.put(file, new Response(body, { headers: response.headers }));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(FILES.map((file) => keep(cache, file)))));
});

worker.addEventListener("activate", (event) => {
  const forgetOthers = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(forgetOthers());
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const isPage = event.request.url.split(/[?#]/)[0] === worker.registration.scope;
  const kept = caches.match(isPage ? "index.html" : event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
