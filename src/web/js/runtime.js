// Downloads, decompresses and caches the runtime's files: Pyodide, the packs and the editor.
import { findElement } from "./dom.js";

const CACHE_NAME = "primer-runtime";
const manifestElement = findElement("#runtime");

/** The URL of the runtime's directory, or null if the site was built without it. */
export const runtimeUrl =
  manifestElement && new URL(manifestElement.dataset.directory, location.href).href;

/**
 * @type {{files: Record<string, {path: string, size: number}>, onDemand: Record<string, string>,
 *   stdlib: string, moved: Record<string, string>}}
 */
export const manifest = manifestElement && JSON.parse(manifestElement.textContent);

/** Its `message` is a key of `strings`. */
export class RuntimeLoadError extends Error {}

/** @type {Map<string, Promise<Blob>>} */
const blobPromises = new Map();
/** Has an entry for each file that was not cached. @type {Map<string, number>} */
const receivedBytes = new Map();

const getFileUrl = (/** @type {string} */ name) => runtimeUrl + manifest.files[name].path;

const listStartupFiles = () =>
  Object.keys(manifest.files).filter(
    (name) => name !== "editor.js" && !(name in manifest.onDemand),
  );

/** Loads the files that the worker needs to start, and any data files that are already cached. */
export async function loadWorkerFiles() {
  const entries = listStartupFiles().map(async (name) => [name, await loadFile(name)]);
  const dataFiles = Object.entries(manifest.onDemand).map(async ([name, path]) => {
    const { size } = manifest.files[name];
    return { path, url: getFileUrl(name), size, cachedBlob: await readCachedFile(name) };
  });
  return {
    files: Object.fromEntries(await Promise.all(entries)),
    dataFiles: await Promise.all(dataFiles),
    stdlibPath: manifest.stdlib,
  };
}

/** In bytes, over the startup files that were not cached. */
export function getDownloadProgress() {
  const names = listStartupFiles().filter((name) => receivedBytes.has(name));
  return {
    received: names.reduce((sum, name) => sum + (receivedBytes.get(name) ?? 0), 0),
    total: names.reduce((sum, name) => sum + manifest.files[name].size, 0),
  };
}

/** @param {string} name a key of `manifest.files` */
export function loadFile(name) {
  const promise =
    blobPromises.get(name) ?? readCachedFile(name).then((blob) => blob ?? downloadFile(name));
  blobPromises.set(name, promise);
  promise.catch(() => blobPromises.delete(name));
  return promise;
}

/** The Cache API is unavailable over plain HTTP and in some private windows. */
const openCache = async () => self.caches?.open(CACHE_NAME).catch(() => undefined);

/** @param {string} name */
async function readCachedFile(name) {
  const response = await (await openCache())?.match(getFileUrl(name)).catch(() => undefined);
  return response?.blob().catch(() => undefined);
}

/** Caches a downloaded file and deletes its older versions. @param {string} url @param {Blob} blob */
export async function cacheFile(url, blob) {
  const cache = await openCache();
  if (!cache) return;
  await cache.put(url, new Response(blob)).catch(() => {}); // the quota may be exceeded
  const suffix = url.slice(url.lastIndexOf("/"));
  for (const key of await cache.keys()) {
    const isObsolete = key.url.endsWith(suffix) || !/\.(z|gz|zip)$/.test(key.url);
    if (key.url.startsWith(runtimeUrl) && key.url !== url && isObsolete) cache.delete(key);
  }
}

/** @param {string} name */
async function downloadFile(name) {
  if (!self.DecompressionStream) throw new RuntimeLoadError("too_old");
  const url = getFileUrl(name);
  try {
    receivedBytes.set(name, 0);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
    const byteCounter = new TransformStream({
      transform(chunk, controller) {
        receivedBytes.set(name, (receivedBytes.get(name) ?? 0) + chunk.length);
        controller.enqueue(chunk);
      },
    });
    let body = response.body.pipeThrough(byteCounter);
    if (url.endsWith(".z")) body = body.pipeThrough(new DecompressionStream("gzip"));
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const blob = new Blob([await new Response(body).arrayBuffer()], { type });
    const { size } = manifest.files[name];
    if (receivedBytes.get(name) !== size) throw new Error(`${url}: expected ${size} bytes`);
    await cacheFile(url, blob);
    return blob;
  } catch (cause) {
    // A 404 means that the site was deployed again after this page was loaded.
    const response = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    throw new RuntimeLoadError(response?.status === 404 ? "outdated" : "failed", { cause });
  }
}
