import { existsSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { Command } from "commander";
import { configFile } from "../../course/config.ts";
import { writeNew } from "../../course/scaffold/files.ts";
import { courseTemplate } from "../../course/scaffold/new-course.ts";
import { UsageError } from "../usage-error.ts";

export const command = new Command("init")
  .description("make a small working course, without overwriting any file")
  .argument("[folder]", "where to make it", ".")
  .action((folder: string) => {
    const root = resolve(folder);
    if (existsSync(configFile(root))) {
      throw new UsageError(`${root} already holds a course. Add to it with: planlab new lesson "Title"`);
    }
    const files = courseTemplate(
      basename(root)
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "course",
    );
    const created = writeNew(root, files);
    for (const file of [...files.keys()].map((path) => join(root, path))) {
      console.log(`${created.includes(file) ? "created" : "kept   "} ${relative(process.cwd(), file)}`);
    }
    console.log(`\nPreview it${root === process.cwd() ? "" : `, from ${folder},`} with: npx planlab dev`);
  });
