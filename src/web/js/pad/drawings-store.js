// Edits the drawings file. Each edit starts from the stored file, so it keeps those of other tabs.
import { readFile, writeFile } from "../files/store.js";
import { DrawingsError, deserializeDrawings, serializeDrawings } from "./drawings-format.js";

/** @import {Drawing, DrawingSet} from "./drawings-format.js" */

export const FILE_NAME = "drawings.json";

/** @type {Promise<unknown>} */
let lastUpdate = Promise.resolve();

export const readDrawings = async () => deserializeDrawings(await readFile(FILE_NAME));

/** @param {(drawingSet: DrawingSet) => void} mutate */
function updateDrawings(mutate) {
  const applyUpdate = async () => {
    const drawingSet = await readDrawings();
    mutate(drawingSet);
    await writeFile(FILE_NAME, serializeDrawings(drawingSet));
  };
  // Web Locks are unavailable over plain HTTP, where only this tab's updates are serialized.
  const update = navigator.locks?.request(FILE_NAME, applyUpdate) ?? lastUpdate.then(applyUpdate);
  lastUpdate = update.catch(() => {});
  return update;
}

/** Adds a class, or renames `oldName`. @param {string} name @param {string} [oldName] */
export const setClassName = (name, oldName) =>
  updateDrawings(({ classes, drawings }) => {
    if (classes.includes(name)) throw new DrawingsError("duplicate");
    const index = oldName === undefined ? -1 : classes.indexOf(oldName);
    classes[index < 0 ? classes.length : index] = name;
    for (const drawing of drawings) if (drawing.label === oldName) drawing.label = name;
  });

/** Also deletes its drawings. @param {string} name */
export const deleteClass = (name) =>
  updateDrawings((drawingSet) => {
    drawingSet.classes = drawingSet.classes.filter((other) => other !== name);
    drawingSet.drawings = drawingSet.drawings.filter(({ label }) => label !== name);
  });

/** @param {Drawing} drawing */
export const addDrawing = (drawing) =>
  updateDrawings(({ classes, drawings }) => {
    if (!classes.includes(drawing.label)) classes.push(drawing.label); // deleted in another tab
    drawings.push(drawing);
  });

/** Matches by content, since another tab can change the indices. @param {Drawing} drawing */
export const deleteDrawing = ({ label, strokes }) =>
  updateDrawings(({ drawings }) => {
    const text = JSON.stringify(strokes);
    const index = drawings.findIndex(
      (other) => other.label === label && JSON.stringify(other.strokes) === text,
    );
    if (index >= 0) drawings.splice(index, 1);
  });
