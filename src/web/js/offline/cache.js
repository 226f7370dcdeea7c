// Writes the offline copy of one language, which offline-worker.js reads.
//
// The cache stores each file as offline/DIGEST. The manifest, offline.json, maps URLs to digests,
// and is written last, so that an update is atomic. The copy includes the Python runtime, because
// the runtime's separate cache tracks the deployed version of the site.
import { findElement } from "../dom.js";

const FORMAT_VERSION = 1;
const MAX_CONCURRENT_DOWNLOADS = 6;
const scope = new URL(findElement("header").dataset.base, location.href).href;
const manifestUrl = `${scope}offline.json`;
const getCacheName = (/** @type {string} */ scopeUrl) => `primer-offline ${scopeUrl}`;
const getCacheKey = (/** @type {string} */ digest) => `${scope}offline/${digest}`;
const cacheName = getCacheName(scope);

/** @typedef {{format: number, files: Record<string, [digest: string, size: number]>}} Manifest */

/** False outside a secure context, and in some private windows. */
export const isOfflineSupported = () => Boolean(navigator.serviceWorker && self.caches);

/** True for an incomplete copy too. */
export const hasCopy = () => caches.has(cacheName);

/** @param {string} scopeUrl @returns {Promise<Manifest | undefined>} */
const readManifest = async (scopeUrl) =>
  (await caches.match(`${scopeUrl}offline.json`, { cacheName: getCacheName(scopeUrl) }))?.json();

/** Checks the copy of whichever language `url` is in. @param {string} url */
export async function isPageCached(url) {
  const scopeUrl = (await navigator.serviceWorker.getRegistration(url))?.scope;
  if (!scopeUrl) return false;
  const path = `${url.split("#")[0].slice(scopeUrl.length)}index.html`;
  return Boolean((await readManifest(scopeUrl))?.files[path]);
}

/** Ignores the registration of an enclosing scope, which belongs to another language. */
async function getRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  return registration?.scope === scope ? registration : undefined;
}

/** @param {Manifest} manifest */
async function findMissingFiles({ files }) {
  const cache = await caches.open(cacheName);
  const cachedKeys = new Set((await cache.keys()).map(({ url }) => url));
  return Object.entries(files).filter(([, [digest]]) => !cachedKeys.has(getCacheKey(digest)));
}

export async function isCopyComplete() {
  const manifest = await readManifest(scope);
  if (!manifest || !(await getRegistration())?.active) return false;
  return (await findMissingFiles(manifest)).length === 0;
}

/** @param {(fraction: number) => void} onProgress */
export const saveCopy = (onProgress) =>
  navigator.locks.request(cacheName, () => syncCache(onProgress));

/** Updates an existing copy, and ignores errors. */
export const refreshCopy = () =>
  navigator.locks.request(cacheName, { ifAvailable: true }, async (lock) => {
    if (lock && (await readManifest(scope))) await syncCache(() => {}).catch(() => {});
  });

export const deleteCopy = () =>
  navigator.locks.request(cacheName, async () => {
    await (await getRegistration())?.unregister();
    await caches.delete(cacheName);
  });

/** Downloads missing files and deletes obsolete ones. @param {(fraction: number) => void} onProgress */
async function syncCache(onProgress) {
  /** @type {Manifest} */
  const manifest = await (await fetchOrThrow(manifestUrl, "no-store")).json();
  if (manifest.format !== FORMAT_VERSION) {
    throw new Error(`offline.json has format ${manifest.format}; expected ${FORMAT_VERSION}`);
  }
  const cache = await caches.open(cacheName);
  const queue = await findMissingFiles(manifest);
  const totalBytes = queue.reduce((sum, [, [, size]]) => sum + size, 0);
  let savedBytes = 0;
  const drainQueue = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [path, [digest, size]] = file;
      await cache.put(getCacheKey(digest), await fetchVerifiedFile(path, digest, size));
      savedBytes += size;
      onProgress(savedBytes / totalBytes);
    }
  };
  const tasks = Array.from({ length: MAX_CONCURRENT_DOWNLOADS }, drainQueue);
  await Promise.allSettled(tasks); // hold the lock until every task has stopped
  await Promise.all(tasks);
  await startServiceWorker();
  await cache.put(manifestUrl, new Response(JSON.stringify(manifest)));
  const fileKeys = Object.values(manifest.files).map(([digest]) => getCacheKey(digest));
  const currentKeys = new Set([manifestUrl, ...fileKeys]);
  for (const key of await cache.keys()) if (!currentKeys.has(key.url)) await cache.delete(key);
}

/** @param {string} url @param {RequestCache} cacheMode */
async function fetchOrThrow(url, cacheMode) {
  const response = await fetch(url, { cache: cacheMode });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/**
 * Fetches `path`, from the HTTP cache if possible, and checks its first `size` bytes.
 * @param {string} path @param {string} digest @param {number} size
 */
async function fetchVerifiedFile(path, digest, size) {
  for (const cacheMode of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetchOrThrow(scope + path, cacheMode).catch(() => undefined);
    const bytes = await response?.arrayBuffer();
    if (response && bytes && (await computeSha256(bytes.slice(0, size))) === digest) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(bytes, { headers });
    }
  }
  throw new Error(`${path}: download failed, or its SHA-256 is not ${digest}`);
}

/** @param {ArrayBuffer} bytes */
async function computeSha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function startServiceWorker() {
  const url = `${scope}offline-worker.js`;
  const { active, installing, waiting } = await navigator.serviceWorker.register(url);
  const worker = active ?? installing ?? waiting;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error(`${url} failed to activate`);
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
