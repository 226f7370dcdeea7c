// A pad that sends its input to primer_live/pad/digit_recognizer.py, and shows the prediction.
import { createButton, createElement, findElement } from "../dom.js";
import { formatTemplate } from "../format.js";
import { describeError, chapterPython as python } from "../python-client.js";
import { cancelRuns } from "../run/execution.js";
import { setStatus } from "../run/output.js";
import { strings } from "../strings.js";
import { drawPixels, StrokeCanvas } from "./stroke-canvas.js";

/**
 * @typedef {object} Network
 * @property {string[]} classes the name of each output
 * @property {() => Promise<{source?: string, model?: string}>} load
 * @property {string} [problem] why it cannot answer
 * @typedef {{caption: string, load(): Promise<number[]>}} TestImage pixels from 0 to 255
 */

const STOP_BUTTON_DELAY_MS = 700;
const labels = strings.pad;

export class PredictionPad {
  status = createElement("p", { class: "status", role: "status" });
  answer = createElement("output", { name: "digit" });
  outputList = createElement("ul", { "aria-label": labels.outputs });
  inputCanvas = createElement("canvas", {
    width: 28,
    height: 28,
    role: "img",
    "aria-label": labels.inputs,
  });
  /** @type {TestImage | undefined} */
  testImage;
  latestRequestId = 0; // replies to earlier requests are ignored
  slowRequestCount = 0;

  /** @param {Element} panels a `.pad-panels` with an empty `.pad-frame` @param {Network} network */
  constructor(panels, network) {
    this.network = network;
    const frame = findElement(".pad-frame", panels);
    this.strokeCanvas = new StrokeCanvas(frame, {
      label: labels.canvas,
      placeholder: labels.placeholder,
      onStrokeStart: () => {
        this.testImage = undefined;
        this.clearPrediction();
        // `updatePrediction` retries and reports any error.
        Promise.all([this.network.load(), python.start(this.status)]).catch(() => {});
      },
      onStrokeEnd: () => this.updatePrediction(),
    });
    const answerLabel = createElement("label", {}, labels.answer, this.answer);
    const clearButton = createButton(labels.clear, () => this.setTestImage(), "tool pad-clear");
    frame.append(createElement("div", { class: "pad-footer" }, answerLabel, clearButton));
    /** @type {(name: string, content: Element) => Element} */
    const createPanel = (name, content) => {
      const title = createElement("span", { "aria-hidden": "true" }, labels[name]);
      return createElement("div", { class: `pad-${name}` }, title, content);
    };
    panels.append(createPanel("inputs", this.inputCanvas), createPanel("outputs", this.outputList));
    frame.after(this.status);
    this.renderPrediction({});
  }

  /** @param {Network} network */
  setNetwork(network) {
    this.network = network;
    if (this.strokeCanvas.pointerId === undefined) this.updatePrediction();
  }

  /** Replaces the drawing with a test image, or with nothing. @param {TestImage} [testImage] */
  setTestImage(testImage) {
    this.testImage = testImage;
    this.strokeCanvas.clear();
    this.updatePrediction();
  }

  async updatePrediction() {
    this.clearPrediction();
    const { network, testImage, strokeCanvas, latestRequestId } = this;
    const isLatest = () => latestRequestId === this.latestRequestId;
    if (network.problem) return this.showStatus(network.problem, "wrong");
    if (!testImage && !strokeCanvas.strokes.length) return;
    try {
      const resources = Promise.all([network.load(), testImage?.load()]);
      const startup = python
        .start(this.status)
        .then(() => isLatest() && this.showStatus(labels.loading));
      const [[request, pixels]] = await Promise.all([resources, startup]);
      if (!isLatest()) return;
      this.showStatus("");
      if (pixels) {
        strokeCanvas.placeholder.hidden = true;
        drawPixels(
          strokeCanvas.canvas,
          pixels.map((pixel) => pixel / 255),
        );
      }
      const input = pixels ? { pixels } : { strokes: strokeCanvas.strokes };
      const reply = await this.sendRequest({ ...request, ...input });
      if (!isLatest()) return;
      const errorTemplate = request.model === undefined ? labels.code_error : labels.model_error;
      if (reply.error) return this.showStatus(formatTemplate(errorTemplate, reply), "wrong");
      if (reply.diverged) return this.showStatus(labels.diverged, "wrong");
      this.renderPrediction(reply);
      this.showStatus(testImage?.caption ?? "");
    } catch (error) {
      if (!isLatest()) return;
      this.latestRequestId++; // so that a later startup does not replace this message
      const retryButton = createButton(labels.retry, () => this.updatePrediction());
      this.showStatus(describeError(error), "wrong", retryButton);
    }
  }

  /** Shows a Stop button while the reply is late, since user code may never return. @param {object} request */
  async sendRequest(request) {
    const message = python.isRunningListing ? labels.waiting : labels.slow;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      if (this.slowRequestCount++) return;
      setStatus(
        this.status,
        message,
        "",
        createButton(strings.stop, () => cancelRuns()),
      );
    }, STOP_BUTTON_DELAY_MS);
    try {
      return await python.sendRequest("pad", request);
    } finally {
      clearTimeout(timer);
      if (isSlow && !--this.slowRequestCount) this.showStatus(this.network.problem ?? "");
    }
  }

  /** @param {string} message @param {"" | "wrong"} [className] @param {Element} [action] */
  showStatus(message, className, action) {
    const isBusy = this.slowRequestCount || (!message && findElement("progress", this.status));
    if (!isBusy) setStatus(this.status, message, className, action);
  }

  /** Also invalidates pending requests, so that no prediction appears beside a newer drawing. */
  clearPrediction() {
    this.latestRequestId++;
    this.renderPrediction({});
    this.showStatus("");
  }

  /** @param {{inputs?: number[], outputs?: number[], answer?: string}} prediction */
  renderPrediction({ inputs = [], outputs = [], answer = "" }) {
    drawPixels(this.inputCanvas, inputs);
    const { classes } = this.network;
    const predictedIndex = outputs.indexOf(Math.max(...outputs));
    const rows = Array.from({ length: outputs.length || classes.length }, (_, index) => {
      const row = createElement(
        "li",
        { class: index === predictedIndex && "predicted" },
        createElement("b", {}, classes[index] ?? index),
        createElement("i"),
        createElement("span", {}, outputs[index]?.toFixed(2) ?? ""),
      );
      row.style.setProperty("--output", Math.max(outputs[index] ?? 0, 0));
      return row;
    });
    this.outputList.replaceChildren(...rows);
    this.answer.value = answer;
  }
}
