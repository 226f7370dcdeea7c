// A form with a field for each input of a model. primer_live/saved_model parses and predicts.
import { createElement, findElement } from "../dom.js";
import { formatNumber, formatTemplate } from "../format.js";
import { describeError, chapterPython as python } from "../python-client.js";
import { setStatus } from "../run/output.js";
import { formatError, labels } from "./strings.js";

/**
 * @typedef {{name: string, unit: string, categories: string[], optional: boolean,
 *   example: number | null}} Field
 */

/** @param {Element} container @param {string} modelText @param {Field[]} fields */
export function mountModelForm(container, modelText, fields) {
  const controls = fields.map(createControl);
  const rows = fields.map((field, index) => createRow(field, index, controls[index]));
  const status = createElement("p", { class: "status", role: "status" });
  const result = createElement("div", { class: "try-result", role: "status" });
  let latestRequestId = 0; // replies to earlier requests are ignored

  /** @param {number} index @param {string} message "" if the field is valid */
  function setFieldError(index, message) {
    controls[index].setAttribute("aria-invalid", Boolean(message));
    setStatus(findElement(".status", rows[index]), message, "wrong");
  }

  function clearResult() {
    latestRequestId++;
    result.replaceChildren();
    setStatus(status, "");
  }

  /** @param {SubmitEvent} event */
  async function submitForm(event) {
    event.preventDefault();
    clearResult();
    const requestId = latestRequestId;
    const request = { model: modelText, values: controls.map(({ value }) => value) };
    try {
      await python.start(status);
      const reply = await python.sendRequest("saved_model", request);
      if (requestId !== latestRequestId) return;
      if (reply.error) return setStatus(status, formatError(reply.error), "wrong");
      if (reply.field_errors) {
        for (const error of reply.field_errors) setFieldError(error.index, formatError(error));
        return controls[reply.field_errors[0].index].focus();
      }
      result.replaceChildren(...renderPrediction(reply));
      result.scrollIntoView({ block: "nearest" });
    } catch (error) {
      setStatus(status, describeError(error), "wrong");
    }
  }

  controls.forEach((control, index) => {
    control.oninput = () => setFieldError(index, "");
  });
  container.replaceChildren(
    createElement(
      "form",
      { autocomplete: "off", submit: submitForm, input: clearResult },
      fields[0].name ? [] : createElement("p", { class: "status" }, labels.unnamed),
      createElement("div", { class: "try-fields" }, rows),
      createElement("button", { class: "tool primary" }, labels.predict),
      status,
      result,
    ),
  );
}

/** @param {Field} field @param {number} index */
function createControl({ categories, optional, example }, index) {
  const id = `try-field-${index}`;
  const attributes = { id, "aria-describedby": `${id}-unit ${id}-error` };
  if (categories.length) {
    const gapOption = new Option(optional ? labels.unknown : labels.choose, "");
    const options = categories.map((category) => new Option(category, category));
    return createElement("select", attributes, gapOption, options);
  }
  // Plain text, because type="number" drops full-width digits and inputmode="decimal" has no minus.
  const placeholder =
    example !== null && formatTemplate(labels.example, { value: formatNumber(example, 6) });
  return createElement("input", { ...attributes, placeholder, autocapitalize: "off" });
}

/** @param {Field} field @param {number} index @param {HTMLElement} control */
function createRow({ name, unit, optional }, index, control) {
  const { id } = control;
  const label = name || formatTemplate(labels.input, { number: index + 1 });
  const remark = optional ? [" ", createElement("small", {}, labels.optional)] : [];
  return createElement(
    "div",
    { class: "try-field" },
    createElement("label", { for: id }, label, remark),
    createElement(
      "div",
      {},
      control,
      createElement("span", { id: `${id}-unit`, hidden: !unit }, unit),
    ),
    createElement("p", { class: "status", id: `${id}-error` }),
  );
}

/** @param {{label: string, probabilities: [string, number][], outputs?: number[]}} prediction */
function renderPrediction({ label, probabilities, outputs }) {
  /** @type {(title: string, value: string) => Element} */
  const createAnswer = (title, value) =>
    createElement("p", {}, title, " ", createElement("strong", {}, value));
  if (outputs) {
    return outputs.map((value, index) => {
      const title = formatTemplate(labels.output, { number: index + 1 });
      return createAnswer(outputs.length > 1 ? title : labels.answer, formatNumber(value, 6));
    });
  }
  const cells = probabilities.flatMap(([name, probability]) => [
    createElement("span", {}, name),
    createElement("i", { style: `--probability: ${probability}` }),
    createElement("span", {}, `${(probability * 100).toFixed(1)}%`),
  ]);
  const attributes = {
    class: "try-probabilities",
    role: "group",
    "aria-label": labels.probabilities,
  };
  return [
    createAnswer(labels.answer, label),
    ...(cells.length ? [createElement("div", attributes, cells)] : []),
  ];
}
