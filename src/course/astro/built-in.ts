import { basename } from "node:path";
import { listFolder } from "../files/read.ts";
import { packageFile } from "../package-root.ts";

function astroFiles(folder: string): Map<string, string> {
  const files = listFolder(packageFile("src/course", folder)).filter((file) => file.endsWith(".astro"));
  return new Map(files.map((file) => [basename(file, ".astro"), file]));
}

/** The components that a lesson may use without importing them, with their files. */
export function builtInComponents(): ReadonlyMap<string, string> {
  return astroFiles("components");
}

/** The pages that every course has, such as the playground. */
export function builtInPages(): ReadonlyMap<string, string> {
  return astroFiles("pages");
}
