// The service worker. One version's files are all fetched before any is used. Games are not kept here.
/* global VERSION, FILES -- `pawboard site` writes them above */

const PREFIX = `pawboard ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const forgetOthers = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(forgetOthers());
});

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const isPage = event.request.url.split(/[?#]/)[0] === self.registration.scope;
  const kept = caches.match(isPage ? "index.html" : event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
