// Runs a Python script in Pyodide, so that the bytecode matches Pyodide's version of Python.
// Usage: node precompile.js PYODIDE_DIRECTORY WORKING_DIRECTORY SCRIPT [ARGUMENT ...]
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [indexURL, workingDirectory, script, ...args] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mounted", workingDirectory);
pyodide.FS.chdir("/mounted");
pyodide.pyimport("sys").argv.extend(args);
pyodide.runPython(readFileSync(script, "utf8"));
