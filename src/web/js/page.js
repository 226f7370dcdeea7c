// The entry point of every page. Features that only some pages use are imported on demand.
import { addCopyButton } from "./clipboard.js";
import { findElement, findElements } from "./dom.js";
import { loadListingOnOpen } from "./figure-code.js";
import { addEnlargeButton } from "./figure-dialog.js";
import { setUpLayout } from "./layout.js";
import { setUpListings } from "./run/listing.js";
import { runtimeUrl } from "./runtime.js";
import { setUpSearch } from "./search.js";

const initializers = [
  setUpLayout,
  () => setUpSearch(findElement("form.search")),
  () => findElements(".md-typeset .highlight:not(.doc-signature)").forEach(addCopyButton),
  () => findElements("figure.figure").forEach(addEnlargeButton),
  () => findElements("details[data-listing]").forEach(loadListingOnOpen),
  () => runtimeUrl && setUpListings(),
];
// Separate microtasks, so that an exception in an old browser disables only one feature.
for (const initializer of initializers) queueMicrotask(initializer);

if (navigator.serviceWorker?.controller) import("./offline/cache-refresh.js");
if (findElement("h2#offline")) import("./offline/controls.js");
for (const figure of findElements("[data-live]")) {
  import("./live/figure.js").then(({ mountLiveFigure }) => mountLiveFigure(figure));
}
if (runtimeUrl && findElement(".playground")) import("./playground/main.js");
if (runtimeUrl && findElement("#pad")) import("./pad/main.js");
if (runtimeUrl && findElement(".try-model")) import("./try/main.js");
