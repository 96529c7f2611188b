import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file of the planlab package, found by the package's name because this code runs from several bundles. */
export function packageFile(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("planlab/package.json")), ...path);
}
