// The sources of Python's files: packs, extracted at startup, and data files, read on first use.

/** @typedef {{path: string, url: string, size: number, cachedBlob?: Blob}} DataFile */

/**
 * A pack is one line of JSON that maps each path to its size, followed by the files' bytes.
 * @param {any} fileSystem Emscripten's FS @param {Uint8Array} pack
 */
export function extractPack(fileSystem, pack) {
  let offset = pack.indexOf("\n".charCodeAt(0)) + 1;
  let previousDirectory = "";
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  for (const [path, size] of Object.entries(sizes)) {
    const directory = path.slice(0, path.lastIndexOf("/"));
    if (directory !== previousDirectory) fileSystem.mkdirTree(directory);
    fileSystem.writeFile(path, pack.subarray(offset, offset + size), { canOwn: true });
    previousDirectory = directory;
    offset += size;
  }
}

/** Synchronous, because Python's `open` cannot await a promise. @param {DataFile} file */
export function readDataFile({ url, size, cachedBlob }) {
  // @ts-expect-error: FileReaderSync exists only in workers
  if (cachedBlob) return new FileReaderSync().readAsArrayBuffer(cachedBlob);
  postMessage({ event: { status: url.endsWith(".zip") ? "fetching_package" : "fetching_data" } });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.response.byteLength !== size) throw new Error(`${url}: expected ${size} bytes`);
  postMessage({ download: { url, blob: new Blob([request.response]) } });
  postMessage({ event: { status: "running" } });
  return request.response;
}
