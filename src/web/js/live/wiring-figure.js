// A gate figure whose weights and biases are set with sliders, or by dragging a boundary.
import { createButton, createElement, findElements } from "../dom.js";
import { formatNumber, formatTemplate } from "../format.js";
import { strings } from "../strings.js";
import { GateFigure } from "./gate-figure.js";

const MAX_MAGNITUDE = 4;
const SLIDER_ATTRIBUTES = { type: "range", min: -MAX_MAGNITUDE, max: MAX_MAGNITUDE, step: 0.1 };

export class WiringFigure extends GateFigure {
  /** @param {import("./gate-figure.js").GateConfig} config @param {HTMLElement} figure */
  constructor(config, figure) {
    super(config, figure);
    for (const [layerIndex, plot] of this.plots.entries()) {
      plot.enableDragging((unit, parameters) => this.setParameters(layerIndex, unit, parameters));
    }
    this.controls = this.units.flatMap(([layerIndex, unit]) => this.addSliders(layerIndex, unit));
    /** @type {HTMLAnchorElement[]} links without settings, which will open this network */
    this.playgroundLinks = findElements('figcaption a[href$="playground/"]', figure);
    const resetLayers = () => {
      this.layers = structuredClone(config.layers);
      this.render();
    };
    this.tools.append(createButton(strings.reset, resetLayers));
  }

  /** @param {number} layerIndex @param {number} unit */
  addSliders(layerIndex, unit) {
    const unitName = this.layers.length > 1 ? this.getUnitName(layerIndex, unit) : "";
    this.sliders.append(createElement("b", {}, unitName));
    return ["w₁", "w₂", "b"].map((name, i) => {
      const [readout, slider] = [createElement("span"), createElement("input", SLIDER_ATTRIBUTES)];
      slider.setAttribute("aria-label", unitName ? `${unitName}: ${name}` : name);
      slider.addEventListener("input", () => {
        const parameters = this.getParameters(layerIndex, unit);
        parameters[i] = slider.valueAsNumber;
        this.setParameters(layerIndex, unit, parameters);
      });
      this.sliders.append(createElement("label", {}, readout, slider));
      return { name, slider, readout };
    });
  }

  /**
   * Scales `parameters` into the sliders' range, and rounds to tenths for mental arithmetic.
   * @param {number} layerIndex @param {number} unit @param {number[]} parameters
   */
  setParameters(layerIndex, unit, parameters) {
    const scale = Math.min(1, MAX_MAGNITUDE / Math.max(...parameters.map(Math.abs)));
    const rounded = parameters.map((value) => Math.round(value * scale * 10) / 10);
    const { weights, bias } = this.layers[layerIndex];
    [weights[0][unit], weights[1][unit], bias[unit]] = rounded;
    this.render();
  }

  render() {
    const errorCount = super.render();
    const parameters = this.units.flatMap(([index, unit]) => this.getParameters(index, unit));
    for (const [i, { name, slider, readout }] of this.controls.entries()) {
      slider.value = parameters[i];
      readout.textContent = `${name} = ${formatNumber(parameters[i])}`;
    }
    this.status.className = `status ${errorCount ? "wrong" : "right"}`;
    const template = errorCount ? strings.some_wrong : strings.all_right;
    this.showStatus(formatTemplate(template, { count: errorCount, gate: this.gateSelect.value }));
    const hash = `data=gate${this.layers.length > 1 ? "" : "&hidden=0"}&weights=${parameters}`;
    for (const link of this.playgroundLinks) link.hash = hash;
    return errorCount;
  }
}
