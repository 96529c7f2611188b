import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { LANGUAGES } from "../planner/session/request.ts";
import type { Sources } from "../ui/live/options.ts";
import { courseCatalog } from "./catalogs/load.ts";
import { courseRoot } from "./config.ts";
import { readData } from "./files/read.ts";

export const playgroundSchema = z.partialRecord(z.enum(LANGUAGES), z.string());

/** What the playground opens on: the queries of `content/playground.yaml`, or else a scan of the first table. */
export function playgroundSources(): Sources {
  const file = join(courseRoot(), "content", "playground.yaml");
  const table = courseCatalog().tables[0]?.name;
  const frame = table ? `spark.table("${table}")` : "spark.range(10)";
  const plain = { sql: `SELECT * FROM ${table ?? "range(10)"}`, python: `df = ${frame}`, scala: `val df = ${frame}` };
  return { ...plain, ...(existsSync(file) ? readData(file, playgroundSchema) : {}) };
}
