// Sends commands and queries to the Python worker, and renders the view that a command returns.
import { findElement } from "../dom.js";
import * as python from "../python-client.js";
import { readSessionValue, writeSessionValue } from "../session-storage.js";
import { fields, findPart, form, messages, showNotices } from "./form.js";
import { renderSettings } from "./settings.js";
import * as urlState from "./url-state.js";
import { measureDiagram, renderView, shouldUpdateValues } from "./view-renderer.js";

/** @import {Commands, Notice, Queries, View} from "playground-types" */

const loadingStatus = findElement(".playground > .status");
const retryButton = findElement(".playground > .retry");

let training = false;
let userSamples = readSessionValue("playground-own") ?? "";
let [trainingLoopId, openedLinkCount] = [0, 0];
/** @type {Promise<View> | undefined} */
let lastCommand;

export async function startPlayground() {
  retryButton.hidden = true;
  loadingStatus.className = "status";
  loadingStatus.replaceChildren();
  try {
    await python.startPython(loadingStatus);
  } catch (error) {
    return showFatalError(error);
  }
  findElement(".playground > .panels").hidden = true;
  form.hidden = false;
  await sendCommand("open_link", [urlState.getInitialLink(), userSamples]);
  findElement("fieldset", form).disabled = false;
}

/** @param {unknown} error */
function showFatalError(error) {
  setTraining(false);
  findElement("fieldset", form).disabled = true;
  loadingStatus.className = "status wrong";
  loadingStatus.textContent = python.describeError(error);
  retryButton.hidden = false;
}

/** On failure the promise never settles, so callers do not continue. @param {object} request */
function sendRequest(request) {
  return python
    .sendRequest("playground", { ...request, diagram_size: measureDiagram() })
    .catch((error) => {
      showFatalError(error);
      return new Promise(() => {});
    });
}

/**
 * @template {keyof Commands} Name
 * @param {Name} command @param {Parameters<Commands[Name]>} args
 * @param {import("./form.js").StatusName} errorStatus the status line that displays an error
 */
export function sendCommand(command, args, errorStatus = "main") {
  if (command === "open_link") openedLinkCount++;
  const [wasTraining, linkCount] = [training, openedLinkCount];
  const response = sendRequest({ command, args, training, include_values: shouldUpdateValues() });
  lastCommand = response.then((/** @type {View} */ view) => {
    if (linkCount !== openedLinkCount) return view; // stale: another link has been opened since
    if (wasTraining && view.paused) setTraining(false);
    const isRedrawOnly = ["train_frame", "refresh"].includes(command) && !view.notices.length;
    if (!isRedrawOnly) showNotices(view.failed ? errorStatus : "main", view.notices, view.failed);
    if (command !== "refresh") fields.link.hidden = findPart("exported").hidden = true; // outdated
    if (command === "open_link") urlState.markAsOpened(view);
    else urlState.recordView(view);
    if (view.user_samples !== userSamples) writeSessionValue("playground-own", view.user_samples);
    userSamples = view.user_samples;
    if (!isRedrawOnly) renderSettings(view);
    renderView(view);
    return view;
  });
  return lastCommand;
}

/**
 * @template {keyof Queries} Name
 * @param {Name} command @param {Parameters<Queries[Name]>} args
 * @returns {Promise<{found: ReturnType<Queries[Name]> | null, problem: Notice | null}>}
 */
export const sendQuery = (command, ...args) => sendRequest({ command, args });

export function handleHashChange() {
  if (!lastCommand) return;
  const link = urlState.readLink();
  if (link === undefined) return urlState.restoreHash();
  setTraining(false);
  sendCommand("open_link", [link, ""]);
}

/** Redraws at the new size. While training, the next frame does so. */
export function handleResize() {
  if (lastCommand && !training && retryButton.hidden) sendCommand("refresh", []);
}

/** @param {boolean} value */
function setTraining(value) {
  training = value;
  fields.train.textContent = training ? messages.pause : messages.train;
}

export async function toggleTraining() {
  if (training) return pauseTraining();
  const loopId = ++trainingLoopId;
  showNotices("main", []);
  setTraining(true);
  while (training && loopId === trainingLoopId) {
    // Throttles to the display's refresh rate, and suspends training in a background tab.
    await Promise.all([sendCommand("train_frame", []), new Promise(requestAnimationFrame)]);
    await lastCommand; // an interleaved command may have stopped training
  }
}

export async function pauseTraining() {
  if (!training) return;
  setTraining(false);
  await sendCommand("refresh", []);
}
