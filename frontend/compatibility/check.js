// Builds all that a TV may load, and fails if it uses anything that the TV's Chromium lacks.

import { SourceMap } from "node:module";
import path from "node:path";
import * as esbuild from "esbuild";
import { HERE, TV_BUILDS, TV_CHROME } from "../bundles.js";
import { ALLOWED } from "./allowed.js";
import { missingFromScript } from "./scripts.js";
import { missingFromStyles } from "./styles.js";
import { firstVersion } from "./support.js";

const FINDERS = { ".js": missingFromScript, ".css": missingFromStyles };

/** Returns each use of a missing feature in one build, with its place in the source. */
async function missingFrom(build) {
  const { outputFiles } = await esbuild.build({ ...build, sourcemap: "external" });
  return outputFiles.flatMap((output) => {
    const find = FINDERS[path.extname(output.path)];
    if (!find) return [];
    const mapFile = outputFiles.find((each) => each.path === `${output.path}.map`);
    const map = new SourceMap(JSON.parse(mapFile.text));
    return find(output.text).map(({ feature, line, column }) => {
      const { originalSource, originalLine } = map.findEntry(line - 1, column - 1);
      const source = path.resolve(path.dirname(output.path), originalSource ?? output.path);
      const file = path.relative(HERE, source).replaceAll(path.sep, "/");
      return { feature, file, line: (originalLine ?? 0) + 1 };
    });
  });
}

const isAllowed = ({ feature, file }) =>
  feature in ALLOWED && file.includes(ALLOWED[feature].only ?? "");

function described({ feature, file, line }) {
  const version = firstVersion(feature);
  return `${file}:${line} ${feature} (${version < Infinity ? `Chrome ${version}` : "no Chrome"})`;
}

const missing = (await Promise.all(TV_BUILDS.map(missingFrom))).flat();
const problems = new Set(missing.filter((each) => !isAllowed(each)).map(described));
for (const problem of problems) console.error(problem);
if (problems.size) {
  console.error(`Chrome ${TV_CHROME} lacks these. See docs/developing/frontend.md.`);
  process.exitCode = 1;
}
