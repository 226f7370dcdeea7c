// A full-screen dialog for a figure, with a PNG download for programs that cannot import SVG.
import { createButton, createElement, findElement } from "./dom.js";
import { downloadBlob } from "./download.js";
import { strings } from "./strings.js";

const PNG_WIDTH = 2400;

/** @param {HTMLElement} figure */
export function addEnlargeButton(figure) {
  const button = createButton(strings.enlarge, () => openDialog(figure), "");
  findElement(".figure-tools", figure).prepend(button);
  findElement(".panels", figure).addEventListener("click", () => button.click());
}

/** @param {HTMLElement} figure */
function openDialog(figure) {
  if (findElement("dialog", figure)) return;
  // A live figure is moved, to keep its state. A static one is cloned, so that it still prints.
  const liveFigure = findElement(".live", figure);
  const content = liveFigure ?? findElement(".panels", figure).cloneNode(true);
  const spacer = createElement("div", {
    class: "spacer",
    style: `height:${liveFigure?.offsetHeight}px`,
  });
  const svgUrl = findElement("a[download]", figure).href;
  const pngButton = createButton(strings.download_png, () => downloadPng(svgUrl));
  const staticTools = liveFigure ? [] : [createZoomButton(content), pngButton];
  const closeButton = createButton(strings.close, () => dialog.close());
  const tools = createElement("div", { class: "tools" }, staticTools, closeButton);
  const dialog = createElement("dialog", { class: "enlarged", "aria-label": strings.enlarge });
  liveFigure?.replaceWith(spacer);
  content.tabIndex = 0;
  dialog.append(tools, content);
  dialog.addEventListener("close", () => {
    content.removeAttribute("tabindex");
    spacer.replaceWith(content);
    dialog.remove();
  });
  figure.append(dialog);
  dialog.showModal();
  closeOnBack(dialog);
}

/** Adds a history entry, since the dialog looks like a new page. @param {HTMLDialogElement} dialog */
function closeOnBack(dialog) {
  const closeDialog = () => dialog.close();
  history.pushState("enlarged", "");
  addEventListener("popstate", closeDialog);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", closeDialog);
    if (history.state === "enlarged") history.back();
  });
}

/** For phones, where the dialog is no wider than the page. @param {HTMLElement} content */
function createZoomButton(content) {
  const toggleZoom = () => {
    button.ariaPressed = content.classList.toggle("zoomed");
  };
  const button = createButton(strings.zoom, toggleZoom, "tool zoom");
  button.ariaPressed = false;
  return button;
}

/** @param {string} svgUrl */
async function downloadPng(svgUrl) {
  const image = createElement("img", { src: svgUrl });
  await image.decode();
  const height = Math.round((PNG_WIDTH * image.height) / image.width);
  const canvas = createElement("canvas", { width: PNG_WIDTH, height });
  canvas.getContext("2d").drawImage(image, 0, 0, PNG_WIDTH, height);
  const fileName = svgUrl.slice(svgUrl.lastIndexOf("/") + 1).replace(/svg$/, "png");
  canvas.toBlob((/** @type {Blob} */ blob) => downloadBlob(fileName, blob));
}
