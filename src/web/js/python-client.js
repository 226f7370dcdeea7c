// Starts and stops the Python worker, and exchanges messages with it.
import { createElement } from "./dom.js";
import { formatTemplate } from "./format.js";
import { localStore } from "./local-storage.js";
import { cacheFile, getDownloadProgress, loadWorkerFiles, RuntimeLoadError } from "./runtime.js";
import { strings } from "./strings.js";

/**
 * @typedef {{text?: string, picture?: any, note?: string, status?: string, index?: number}} RunEvent
 * @typedef {{resolve(reply: any): void, reject(error: Error): void,
 *   onEvent?(event: RunEvent): void}} PendingRequest
 */

class StoppedError extends Error {}

/** The localized message for a rejected start or request. @param {unknown} error */
export function describeError(error) {
  if (error instanceof StoppedError) return strings.stopped;
  return error instanceof RuntimeLoadError ? strings[error.message] : strings.crashed;
}

/** Starting Python can download it, so a page may start it unprompted only if this is true. */
export const hasStartedBefore = () => localStore.get("python") !== null;

class PythonClient {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown> | undefined} */
  startup;
  isReady = false;
  /** The worker replies in order. @type {PendingRequest[]} */
  pendingRequests = [];

  /** @param {{usesCheckpoints: boolean}} options checkpoints are needed to run listings */
  constructor(options) {
    this.options = options;
  }

  get isRunningListing() {
    return this.pendingRequests.some(({ onEvent }) => onEvent);
  }

  /** Starts the worker if necessary. @param {Element} [statusElement] shows the progress */
  async start(statusElement) {
    this.startup ??= new Promise((resolve, reject) => {
      const request = { resolve, reject };
      this.pendingRequests.push(request);
      const isPending = () => this.pendingRequests[0] === request; // false after `stop`
      loadWorkerFiles()
        .then((files) => isPending() && this.createWorker(files))
        .catch((error) => isPending() && this.stop(error));
    });
    const hideProgress = statusElement && !this.isReady ? showProgress(statusElement) : undefined;
    await this.startup.finally(hideProgress);
  }

  /** @param {Awaited<ReturnType<typeof loadWorkerFiles>>} files */
  createWorker(files) {
    localStore.set("python", "yes");
    this.worker = new Worker(URL.createObjectURL(files.files["worker.js"]), { type: "module" });
    this.worker.onmessage = ({ data }) => this.handleMessage(data);
    this.worker.onerror = ({ message }) => this.handleMessage({ failure: message ?? "load error" });
    const { maxTouchPoints } = navigator;
    this.worker.postMessage({ start: { ...files, ...this.options, maxTouchPoints } });
  }

  /** @param {{failure?: string, event?: RunEvent, download?: any, reply?: any}} message */
  handleMessage({ failure, event, download, reply }) {
    if (failure) {
      console.warn(failure);
      this.stop(this.isReady ? new Error(failure) : new RuntimeLoadError("cannot_start"));
    } else if (event) this.pendingRequests[0]?.onEvent?.(event);
    else if (download) cacheFile(download.url, download.blob);
    else {
      this.isReady = true;
      this.pendingRequests.shift()?.resolve(reply);
    }
  }

  /**
   * @param {string} handler a key of `HANDLERS` in dispatcher.py
   * @param {object} request
   * @param {{isolated?: boolean}} options if false, the handler sees the last run's variables
   */
  sendRequest(handler, request, { isolated = true } = {}) {
    return this.postMessage({ handler, request: JSON.stringify(request), isolated });
  }

  /** @param {object} message @param {PendingRequest["onEvent"]} [onEvent] @returns {Promise<any>} */
  postMessage(message, onEvent) {
    return new Promise((resolve, reject) => {
      if (!this.isReady) return reject(new StoppedError());
      this.pendingRequests.push({ resolve, reject, onEvent });
      this.worker?.postMessage(message);
    });
  }

  /** Terminates the worker and rejects all pending requests. @param {Error} reason */
  stop(reason = new StoppedError()) {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.startup = undefined;
    this.isReady = false;
    for (const { reject } of this.pendingRequests.splice(0)) reject(reason);
  }
}

/** Shows a progress bar, and returns a function that removes it. @param {Element} statusElement */
function showProgress(statusElement) {
  const label = createElement("span");
  const bar = createElement("progress", { "aria-label": strings.starting });
  const updateProgress = () => {
    const { received, total } = getDownloadProgress();
    const megabytes = Math.ceil(total / 1e6);
    const text =
      received < total ? formatTemplate(strings.downloading, { megabytes }) : strings.starting;
    if (label.textContent !== text) label.textContent = text;
    if (received < total) bar.value = received / total;
    else bar.removeAttribute("value");
  };
  updateProgress();
  statusElement.replaceChildren(label, bar);
  const timer = setInterval(updateProgress, 100);
  return () => {
    clearInterval(timer);
    label.remove();
    bar.remove();
  };
}

/** Shared by a chapter's listings and its pad, because a phone lacks the memory for two workers. */
export const chapterPython = new PythonClient({ usesCheckpoints: true });

// The playground runs no user code, so it has no state to restore.
const playgroundPython = new PythonClient({ usesCheckpoints: false });
export const startPython = playgroundPython.start.bind(playgroundPython);
export const sendRequest = playgroundPython.sendRequest.bind(playgroundPython);
