// The service worker that "Save for offline" registers. It falls back to the offline copy when
// the network fails, and never writes: js/offline/cache.js writes the copy and documents it.
// It is outside js/ because a service worker's scope is limited to its own directory.

const { scope } = self.registration;
const cacheName = `primer-offline ${scope}`;
const NETWORK_TIMEOUT_MS = 10_000;
const CONTENT_HASHED_URL = /[/-][0-9a-f]{16}\//;

/** Pages served from the cache. Their subresources are too, so that the versions match. */
const cachedClientIds = new Set();

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(`${location.origin}/`)) return;
  event.respondWith(mode === "navigate" ? handleNavigation(event) : handleSubresource(event));
});

async function handleNavigation({ request, resultingClientId }) {
  const networkResponse = fetchRevalidated(request);
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([networkResponse.catch(() => undefined), timeout]);
  if (response && response.status < 500) return response;
  const cachedResponse = await readCache(request.url);
  if (cachedResponse) cachedClientIds.add(resultingClientId);
  return cachedResponse ?? networkResponse;
}

async function handleSubresource({ request, clientId }) {
  const isCacheFirst = cachedClientIds.has(clientId) || CONTENT_HASHED_URL.test(request.url);
  const cached = isCacheFirst && request.cache !== "reload" && (await readCache(request.url));
  if (cached) return cached;
  const networkResponse = fetchRevalidated(request);
  const response = await networkResponse.catch(() => undefined);
  return response?.ok ? response : ((await readCache(request.url)) ?? networkResponse);
}

/** Makes the HTTP cache revalidate its entry with the server. */
const fetchRevalidated = (request) => fetch(request, { cache: "no-cache" });

async function readCache(url) {
  const matchEntry = (name) => caches.match(scope + name, { cacheName });
  const { files = {} } = (await (await matchEntry("offline.json"))?.json()) ?? {};
  const digests = new Map(
    Object.entries(files).map(([name, [digest]]) => [new URL(name, scope).pathname, digest]),
  );
  const path = new URL(url).pathname;
  if (digests.has(`${path}/index.html`)) return Response.redirect(`${location.origin}${path}/`);
  const digest = digests.get(path.replace(/\/$/, "/index.html"));
  return digest && matchEntry(`offline/${digest}`);
}
