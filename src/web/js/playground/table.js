// The preview of a pasted table, with a control to override each of the parser's guesses.
import { createElement, findElement, findElements } from "../dom.js";
import { formatTemplate, joinSentences } from "../format.js";
import { readSessionValue, writeSessionValue } from "../session-storage.js";
import { sendCommand, sendQuery } from "./commands.js";
import { fields, findPart, form, formatNotice, messages, setOptions, setStatus } from "./form.js";

/** @import {Corrections, Preview, PreviewRow} from "playground-types" */

const MAX_TEXT_LENGTH = 2_000_001; // Python's limit + 1: it rejects longer text without receiving it all
const [INITIAL_ROW_COUNT, ROW_COUNT_STEP, MAX_HEADER_ROWS] = [7, 100, 12];
const DEBOUNCE_MS = 150;

const getText = () => fields.table.value.slice(0, MAX_TEXT_LENGTH);
const countLines = () => getText().split("\n").length;

const savedState = readSessionValue("playground-table");
fields.table.value = savedState?.text ?? "";
/** @type {Corrections} */
let corrections = savedState?.corrections ?? {};
let [visibleRowCount, lineCount, timer, lastRequestId] = [INITIAL_ROW_COUNT, countLines(), 0, 0];

/** @type {HTMLSelectElement[]} */
const columnSelects = findElements("[name=pick]", form);

const mergeSelect = createElement("select", { name: "merge_case" });
const mergeLabel = createElement("label", {}, `${messages.merge_case} `, mergeSelect);
setOptions(mergeSelect, [
  ["true", messages.merge_choices.merge],
  ["false", messages.merge_choices.separate],
]);
findElement(".guesses", form).append(mergeLabel);

async function updatePreview() {
  const requestId = ++lastRequestId;
  writeSessionValue("playground-table", { text: getText(), corrections });
  const reply = getText().trim()
    ? await sendQuery("preview", getText(), corrections, visibleRowCount)
    : undefined;
  if (requestId !== lastRequestId) return;
  const preview = reply?.found;
  const problem = reply?.problem ?? preview?.problem;
  findPart("reading").hidden = !preview;
  fields.more.hidden = !preview?.more;
  fields.use.disabled = !preview || Boolean(problem);
  if (preview) showPreview(preview);
  setStatus(
    "table",
    problem ? formatNotice(problem) : preview ? formatSummary(preview) : "",
    Boolean(problem),
  );
}

/** @param {Preview} preview */
function formatSummary({ used, left_out, labels, merged }) {
  const classes = labels
    ? formatTemplate(messages.class_list, { labels: labels.join(messages.between) })
    : "";
  const groups = merged.map((spellings) => spellings.join(" = ")).join(messages.between);
  const merges = groups ? formatTemplate(messages.merged_labels, { groups }) : "";
  return joinSentences(formatTemplate(messages.row_counts, { used, left_out }), classes, merges);
}

/** @param {Preview} preview */
function showPreview(preview) {
  const { columns, rows, header, decimal } = preview;
  const names = columns.map(
    ([, name], i) => name || formatTemplate(messages.column, { number: i + 1 }),
  );
  columnSelects.forEach((select, role) => {
    setOptions(
      select,
      columns.map(([index], i) => [String(index), names[i]]),
    );
    select.value = String(preview.picks[role]);
  });
  const candidates = rows.filter(({ number }, i) => i < MAX_HEADER_ROWS || number === header);
  setOptions(fields.header, [
    ["0", messages.no_header],
    ...candidates.map(({ number }) => [String(number), formatTemplate(messages.row, { number })]),
  ]);
  fields.header.value = header;
  fields.kind.value = preview.kind;
  fields.decimal.value = decimal ?? "";
  fields.decimal.parentElement.hidden = decimal === null;
  mergeSelect.value = String(corrections.merge_case ?? true);
  mergeLabel.hidden = !preview.merged.length && corrections.merge_case !== false;

  const roles = columns.map(
    ([index]) => ["x₁", "x₂", messages.answer_column][preview.picks.indexOf(index)] ?? "",
  );
  const headings = [messages.row_column, messages.outcome_column, ...names].map((name, i) =>
    createElement("th", { scope: "col" }, createElement("small", {}, roles[i - 2] ?? ""), name),
  );
  const focusedRow = document.activeElement?.getAttribute("data-row");
  const body = rows.map((row, i) => createRow(row, rows[i - 1], header, roles));
  findPart("preview").replaceChildren(
    createElement("table", { class: "preview" }, createElement("tr", {}, headings), body),
  );
  if (focusedRow) findElement(`[data-row="${focusedRow}"]`, form)?.focus();
}

/**
 * @param {PreviewRow} row @param {PreviewRow | undefined} previousRow
 * @param {number} header @param {string[]} roles
 */
function createRow({ number, cells, left_out }, previousRow, header, roles) {
  const checkbox = createElement("input", {
    type: "checkbox",
    "data-row": number,
    checked: !left_out,
  });
  checkbox.setAttribute("aria-label", formatTemplate(messages.use_row, { number }));
  const isHeader = number === header;
  const outcome = isHeader ? messages.header : left_out ? formatNotice(left_out) : "";
  const classes = [
    left_out || isHeader ? "out" : "",
    previousRow && number > previousRow.number + 1 && "apart",
  ];
  return createElement(
    "tr",
    { class: classes.filter(Boolean).join(" ") },
    createElement(
      "th",
      { scope: "row" },
      createElement("label", {}, isHeader ? [] : checkbox, String(number)),
    ),
    createElement("td", { class: "outcome" }, outcome),
    cells.map((cell, i) => createElement("td", { class: roles[i] ? "picked" : false }, cell)),
  );
}

/** @param {HTMLInputElement} field */
function applyCorrection({ name, value, checked, dataset }) {
  if (dataset.row) corrections.kept = { ...corrections.kept, [dataset.row]: checked };
  if (name === "header") corrections.header = Number(value);
  if (name === "decimal" || name === "kind") corrections[name] = value;
  if (name === "merge_case") corrections.merge_case = value === "true";
  if (name === "pick") {
    corrections.picks = columnSelects.map((select) => Number(select.value));
    delete corrections.kind;
  }
  updatePreview();
}

/** Keep the corrections, except those that refer to row numbers if the line count changed. */
function handleInput() {
  const lines = countLines();
  if (lines !== lineCount) corrections = { ...corrections, kept: {}, header: undefined };
  lineCount = lines;
  clearTimeout(timer);
  timer = setTimeout(updatePreview, DEBOUNCE_MS);
}

export async function useTable() {
  const { failed } = await sendCommand("use_table", [getText(), corrections], "table");
  if (!failed) scrollTo(0, 0);
}

export function showMoreRows() {
  visibleRowCount += ROW_COUNT_STEP;
  updatePreview();
}

fields.table.addEventListener("beforeinput", () => {
  const isReplaced =
    2 * (fields.table.selectionEnd - fields.table.selectionStart) >= getText().length;
  if (isReplaced) [corrections, visibleRowCount] = [{}, INITIAL_ROW_COUNT];
});
fields.table.addEventListener("input", handleInput);
fields.table.closest("details").addEventListener("toggle", updatePreview, { once: true });
findPart("reading").addEventListener("change", ({ target }) =>
  applyCorrection(/** @type {HTMLInputElement} */ (target)),
);
