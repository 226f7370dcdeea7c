// Mounts a live figure next to its static version, which is kept for printing.
import { findElement, pageLoaded } from "../dom.js";
import { preserveScrollPosition } from "../scroll-position.js";
import { FramePlayer } from "./player.js";
import { RuleFigure } from "./rule-figure.js";
import { WiringFigure } from "./wiring-figure.js";

/** The class for each `kind` in a figure's data-live attribute. */
const FIGURE_CLASSES = new Map(
  Object.entries({ frames: FramePlayer, rule: RuleFigure, wiring: WiringFigure }),
);

/** @param {HTMLElement} figure */
export async function mountLiveFigure(figure) {
  const config = JSON.parse(figure.dataset.live ?? "");
  const FigureClass = FIGURE_CLASSES.get(config.kind);
  if (!FigureClass) {
    const kinds = [...FIGURE_CLASSES.keys()].join(", ");
    throw new Error(`#${figure.id}: live figure kind must be one of ${kinds}; got ${config.kind}`);
  }
  // Firefox computes the hash target's position on load, but scrolls there only after a paint.
  await pageLoaded;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  // If the figure starts above the viewport, the content below it must not shift.
  const isScrolledPast = figure.getBoundingClientRect().top < 0;
  const scrollAnchor = isScrolledPast ? findElement("figcaption", figure) : figure;
  preserveScrollPosition(scrollAnchor, () => new FigureClass(config, figure).mount());
}
