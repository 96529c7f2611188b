import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { readText } from "../files/read.ts";
import { itemTemplate } from "../items/templates.ts";
import { packageFile } from "../package-root.ts";
import type { Files } from "./files.ts";

/** A small working course. */
export function courseTemplate(id: string): Files {
  const folder = packageFile("templates/course");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const scripts = { start: "planlab dev", test: "planlab check", build: "planlab build" };
  return new Map([
    ...files.map((file) => [relative(folder, file), readText(file).replace("COURSE_ID", `"${id}"`)] as const),
    ...itemTemplate("quiz", "first-quiz"),
    ...itemTemplate("tune", "first-exercise"),
    // npm would not pack these two as files of a template.
    [".gitignore", "node_modules/\ndist/\n.astro/\n*-scorm.zip\n"],
    ["package.json", `${JSON.stringify({ name: id, private: true, type: "module", scripts }, null, 2)}\n`],
  ]);
}
