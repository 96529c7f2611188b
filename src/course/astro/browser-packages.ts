import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../package-root.ts";

const BROWSER_FOLDERS = ["ui", "grading", "insight", "executor", "planner"];
const PACKAGE_IMPORT = /(?:^(?:import|export) (?!type )[^;]*? from |\bimport\()"([@a-z][^"?]*)"/gm;

/** The packages that the islands and their workers import. Vite looks for them neither in workers nor in node_modules. */
export function browserPackages(): string[] {
  const source = packageFile("src");
  const imported = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path) && BROWSER_FOLDERS.some((folder) => path.startsWith(folder)))
    .flatMap((path) => [...readFileSync(join(source, path), "utf8").matchAll(PACKAGE_IMPORT)]);
  return [...new Set(imported.flatMap((match) => match[1] ?? []))];
}
