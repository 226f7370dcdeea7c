// Stores the files that a run wrote, and reports what happened to them.
import { createElement } from "../dom.js";
import { joinSentences } from "../format.js";
import {
  createDownloadLink,
  describeCopies,
  describeFiles,
  moveFilePanel,
  usesFiles,
} from "./panel.js";
import { updateFiles } from "./store.js";

/**
 * @typedef {object} RunFiles
 * @property {import("./changes.js").FileChange[]} changes empty if the run failed
 * @property {string[]} writtenNames by the last listing that was executed
 * @property {string[]} protectedNames files that an earlier example was not allowed to change
 */

/**
 * If storing fails, returns the reason, and links that download the unsaved files.
 * @param {import("../run/listing.js").Listing} listing
 * @param {{files: RunFiles, error?: string, hint?: {key: string}}} reply
 */
export async function saveRunFiles(listing, { files, error, hint }) {
  const { changes, writtenNames, protectedNames } = files;
  const writtenFiles = changes.flatMap(({ name, bytes }) => (bytes ? [{ name, bytes }] : []));
  try {
    const copies = await updateFiles(changes);
    const savedNames = writtenFiles
      .map(({ name }) => name)
      .filter((name) => writtenNames.includes(name));
    const sentences = [
      error ? describeFiles("discarded", writtenNames) : describeFiles("saved", savedNames),
      ...describeCopies(copies),
      describeFiles("protected", protectedNames),
    ].filter(Boolean);
    if (sentences.length || hint?.key === "no_file" || usesFiles(listing.code)) {
      moveFilePanel(listing.element, joinSentences(...sentences));
    }
  } catch (storeError) {
    moveFilePanel(listing.element);
    const links = writtenFiles.flatMap(({ name, bytes }) => [createDownloadLink(name, bytes), " "]);
    return {
      message: /** @type {Error} */ (storeError).message,
      links: createElement("span", {}, links),
    };
  }
}
