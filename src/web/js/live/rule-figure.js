// A gate figure that steps through the perceptron rule's updates, computed at build time.
import { createButton } from "../dom.js";
import { formatTemplate, formatVector } from "../format.js";
import { strings } from "../strings.js";
import { GateFigure } from "./gate-figure.js";

/**
 * @typedef {{weights: number[], bias: number, epoch: number, row: number}} Update
 * @typedef {Record<string, {converged: boolean, updates: Update[]}>} Runs
 */

export class RuleFigure extends GateFigure {
  /** @param {import("./gate-figure.js").GateConfig & {runs: Runs}} config @param {HTMLElement} figure */
  constructor(config, figure) {
    super(config, figure);
    this.runs = config.runs;
    this.step = 0;
    this.tools.classList.add("stepping");
    this.tools.append(
      createButton(strings.reset, () => this.showStep(0)),
      createButton(strings.back, () => this.showStep(this.step - 1)),
      createButton(strings.next, () => this.showStep(this.step + 1), "tool primary"),
    );
  }

  /** @param {number} step the number of updates to apply */
  showStep(step) {
    this.step = Math.min(Math.max(step, 0), this.runs[this.gateSelect.value].updates.length);
    this.render();
  }

  handleGateChange() {
    this.showStep(0);
  }

  render() {
    const { updates, converged } = this.runs[this.gateSelect.value];
    const { weights, bias, epoch, row } = updates[this.step - 1] ?? { weights: [0, 0], bias: 0 };
    this.layers = [{ weights: weights.map((weight) => [weight]), bias: [bias] }];
    const errorCount = super.render();
    const point = this.step && formatVector(this.config.X[row]);
    const template = this.step ? strings.rule_update : strings.rule_start;
    const sentences = [formatTemplate(template, { number: this.step, epoch, point })];
    if (this.step === updates.length) {
      sentences.push(converged ? strings.rule_converged : strings.rule_endless);
    }
    this.showStatus(...sentences);
    return errorCount;
  }
}
