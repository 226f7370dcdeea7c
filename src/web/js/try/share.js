// Passes the opened model on, through the share sheet or as a download.
import { findElement } from "../dom.js";
import { formatTemplate } from "../format.js";
import { getStem } from "./model-files.js";
import { labels } from "./strings.js";

const panel = findElement(".try-share");
const [shareButton, link, status] = ["[name=share]", "a[download]", ".status"].map((selector) =>
  findElement(selector, panel),
);
const url = location.origin + location.pathname;
findElement(".try-address", panel).textContent = url;

/** @param {string} fileName @param {string} modelText */
export function setSharedModel(fileName, modelText) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([modelText], { type: "application/json" }));
  link.download = `${getStem(fileName)}.json`;
  // Always plain text: for .json, Chrome's `canShare` returns true and then `share` rejects.
  const files = [new File([modelText], `${getStem(fileName)}.txt`, { type: "text/plain" })];
  const data = { files, text: formatTemplate(labels.share_text, { url }) };
  status.textContent = "";
  shareButton.hidden = !navigator.canShare?.(data);
  shareButton.onclick = () => {
    status.textContent = "";
    navigator.share(data).catch((error) => {
      if (error.name !== "AbortError") status.textContent = labels.share_failed;
    });
  };
}
