// The base class of the live figures about logic gates.
import { createElement, findElement } from "../dom.js";
import { formatSubscript, formatTemplate, joinSentences } from "../format.js";
import { CanvasRenderer } from "../picture/canvas-renderer.js";
import { strings } from "../strings.js";
import { applyParameters } from "./diagram.js";
import { PlanePlot } from "./plane.js";
import { traceNetwork } from "./step-network.js";
import { createTruthTable } from "./truth-table.js";

/**
 * @typedef {object} GateConfig written by docs/figures/live.py
 * @property {number[][]} X
 * @property {Record<string, number[]>} gates each gate's targets
 * @property {import("./step-network.js").Layer[]} layers
 * @property {import("../picture/types.js").Picture[]} planes an empty plot for each layer's inputs
 * @property {import("../picture/types.js").Picture} diagram
 */

/** A plot for each layer, a selector of the target gate, a network diagram and a truth table. */
export class GateFigure {
  /** @param {GateConfig} config @param {HTMLElement} figure */
  constructor(config, figure) {
    this.config = config;
    this.figure = figure;
    this.layers = structuredClone(config.layers);
    /** The [layerIndex, unit] of every unit. */
    this.units = this.layers.flatMap(({ bias }, index) => bias.map((_, unit) => [index, unit]));
    this.plots = config.planes.map(
      (plane, index) => new PlanePlot(plane, index ? strings.hidden_plot : strings.input_plot),
    );
    const options = Object.keys(config.gates).map((name) => createElement("option", {}, name));
    this.gateSelect = createElement("select", { class: "tool" }, options);
    this.gateSelect.addEventListener("change", () => this.handleGateChange());
    const gateLabel = createElement("label", {}, `${strings.aim} `, this.gateSelect);
    gateLabel.hidden = options.length < 2;
    this.tools = createElement("div", { class: "tools" }, gateLabel);
    this.sliders = createElement("div", { class: "sliders" });
    this.status = createElement("p", { class: "status", role: "status" });
    this.diagram = new CanvasRenderer(strings.diagram);
    this.table = createElement("div", { class: "numbers", tabindex: 0 });
  }

  mount() {
    const plots = this.plots.map((plot) => plot.renderer.element);
    const element = createElement(
      "div",
      { class: "live", "data-layers": this.layers.length },
      createElement("div", { class: "live-plots" }, plots),
      createElement("div", { class: "live-controls" }, this.sliders, this.tools, this.status),
      this.diagram.element,
      this.table,
    );
    findElement(".panels", this.figure).before(element);
    this.figure.classList.add("is-live");
    this.render();
  }

  /** Returns a unit's [w₁, w₂, b]. @param {number} layerIndex @param {number} unit */
  getParameters(layerIndex, unit) {
    const { weights, bias } = this.layers[layerIndex];
    return [...weights, bias].map((row) => row[unit]);
  }

  /** @param {number} layerIndex @param {number} unit */
  getUnitName(layerIndex, unit) {
    return layerIndex === this.layers.length - 1 ? "y" : `z${formatSubscript(unit + 1)}`;
  }

  /** Shows `sentences`, then a note on each boundary not in view. @param {string[]} sentences */
  showStatus(...sentences) {
    for (const [layerIndex, unit] of this.units) {
      if (this.plots[layerIndex].boundaries[unit].length) continue;
      const [w1, w2] = this.getParameters(layerIndex, unit);
      const template = w1 || w2 ? strings.line_outside : strings.no_line;
      sentences.push(formatTemplate(template, { unit: this.getUnitName(layerIndex, unit) }));
    }
    const text = joinSentences(...sentences);
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  handleGateChange() {
    this.render();
  }

  /** Redraws the figure, and returns the number of misclassified samples. */
  render() {
    const { X, gates, diagram } = this.config;
    const samples = X.map((x, i) => {
      const [trace, target] = [traceNetwork(this.layers, x), gates[this.gateSelect.value][i]];
      return { x, trace, target, isMisclassified: trace[trace.length - 1].z[0] !== target };
    });
    for (const [index, plot] of this.plots.entries()) {
      const layerInputs = samples.map((sample) =>
        index ? { ...sample, x: sample.trace[index - 1].z } : sample,
      );
      plot.draw(this.layers.slice(index), layerInputs);
    }
    this.diagram.draw(applyParameters(diagram, this.layers));
    this.table.replaceChildren(createTruthTable(samples));
    return samples.filter((sample) => sample.isMisclassified).length;
  }
}
