// Writes TypeScript's DOM types without the APIs that MIN_VERSIONS lack, so that tsc rejects them.
// `lib` in tsconfig.json does the same for ECMAScript features.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const MIN_VERSIONS = { safari: 16.4, safari_ios: 16.4, chrome: 112 };

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const compilerDirectory = `node_modules/@typescript/typescript-${process.platform}-${process.arch}`;

function isUnsupported(apiPath) {
  const feature = apiPath.split("/").reduce((parent, name) => parent?.[name], api)?.__compat;
  return Object.entries(feature ? MIN_VERSIONS : {}).some(([browser, minVersion]) => {
    const isReleased = (version) => Number(`${version}`.replace("≤", "")) <= minVersion;
    const isAvailable = ({ version_added, version_removed, prefix, flags }) =>
      isReleased(version_added) && !isReleased(version_removed) && !prefix && !flags;
    return ![feature.support[browser]].flat().some(isAvailable);
  });
}

// A member is one line, after a comment that ends with its MDN URL.
const MEMBER = /(?<=Web\/API\/([\w/]+)\)\s+\*\/\r?\n) *(?!interface).*;/g;
const CONSTRUCTOR = /^declare var ([A-Z]\w+): \{.*?^\};/gms;
const removeIfUnsupported = (declaration, apiPath) => (isUnsupported(apiPath) ? "" : declaration);
const types = readFileSync(`${compilerDirectory}/lib/lib.dom.d.ts`, "utf8")
  .replace(MEMBER, removeIfUnsupported)
  .replace(CONSTRUCTOR, removeIfUnsupported);
mkdirSync("node_modules/.cache", { recursive: true });
writeFileSync("node_modules/.cache/dom.d.ts", types);
