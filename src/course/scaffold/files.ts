import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Text by path. */
export type Files = ReadonlyMap<string, string>;

/** Writes the files that do not exist yet, and gives their absolute paths. */
export function writeNew(root: string, files: Files): string[] {
  return [...files].flatMap(([path, text]) => {
    const file = resolve(root, path);
    if (existsSync(file)) return [];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    return file;
  });
}
