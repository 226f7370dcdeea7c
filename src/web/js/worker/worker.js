// The Web Worker that runs Python. The first message starts it; each later one is a request.
//
// This directory is cached with the runtime and executed from blob URLs, where relative imports do
// not resolve. So its modules import only types, and `startPython` connects them.

const MODULE_NAMES = [
  "pyodide-adapter.js",
  "file-system.js",
  "snapshots.js",
  "checkpoints.js",
  "working-directory.js",
];

/** @type {import("./pyodide-adapter.js").Interpreter} */
let interpreter;
/** @type {import("./checkpoints.js").CheckpointRunner | undefined} */
let runner;

/** @param {unknown} error */
const reportFailure = (error) => postMessage({ failure: String(error) });

self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportFailure(event.reason);
};
self.onmessage = async ({ data: { start, run, handler, request, isolated } }) => {
  try {
    if (start) await startPython(start);
    else if (run) runner?.run(run);
    else {
      runner?.setIsolated(isolated);
      postMessage({ reply: interpreter.handleRequest(handler, request) });
    }
  } catch (error) {
    reportFailure(error);
  }
};

/** @param {import("./pyodide-adapter.js").StartOptions} options */
async function startPython(options) {
  const { files, dataFiles } = options;
  const importModule = (/** @type {string} */ name) => import(URL.createObjectURL(files[name]));
  const [
    adapter,
    { extractPack, readDataFile },
    { Snapshot },
    { CheckpointRunner },
    { WorkingDirectory },
  ] = await Promise.all(MODULE_NAMES.map(importModule));
  const packs = Promise.all(
    [files["python.pack"], files["book.pack"]].map((pack) => pack.arrayBuffer()),
  );
  /** @param {any} fileSystem */
  const installFiles = async (fileSystem) => {
    for (const pack of await packs) extractPack(fileSystem, new Uint8Array(pack));
    for (const file of dataFiles) adapter.createLazyFile(fileSystem, file, readDataFile);
  };
  const pyodide = await adapter.loadPyodide(options, importModule, installFiles, reportFailure);
  interpreter = new adapter.Interpreter(pyodide, (/** @type {object} */ event) =>
    postMessage({ event }),
  );
  if (options.usesCheckpoints) {
    runner = new CheckpointRunner(interpreter, Snapshot, new WorkingDirectory(pyodide.FS));
  }
  postMessage({ reply: {} });
}
