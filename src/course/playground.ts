import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { LANGUAGES } from "../planner/session/request.ts";
import type { Sources } from "../ui/live/options.ts";
import { courseCatalog } from "./catalogs/load.ts";
import { courseRoot } from "./config.ts";
import { readLocated } from "./files/read.ts";
import type { Block } from "./lessons/blocks.ts";

export const playgroundSchema = z.partialRecord(z.enum(LANGUAGES), z.string());

/** The queries of `content/playground.yaml`, if the course has that file. */
export function playgroundBlock(root: string): Block | undefined {
  const file = join(root, "content", "playground.yaml");
  if (!existsSync(file)) return undefined;
  const { data, lineOf } = readLocated(file, playgroundSchema);
  const tabs = LANGUAGES.flatMap((language) => {
    const source = data[language]?.trimEnd();
    return source ? { file, line: lineOf([language]), language, source } : [];
  });
  return { file, tabs, catalog: courseCatalog(undefined, root), options: { sizes: {}, conf: {}, claims: [] } };
}

/** What the playground opens on. In a language that the course wrote nothing for, it is a scan of the first table. */
export function playgroundSources(): Sources {
  const table = courseCatalog().tables[0]?.name;
  const frame = `spark.table("${table}")`;
  const written = playgroundBlock(courseRoot())?.tabs.map(({ language, source }) => [language, source]);
  const plain = { sql: `SELECT * FROM ${table}`, python: `df = ${frame}`, scala: `val df = ${frame}` };
  return { ...plain, ...Object.fromEntries(written ?? []) };
}
