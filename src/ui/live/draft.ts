import * as z from "zod/mini";
import type { TableSpec } from "../../planner/catalog/table.ts";
import { LANGUAGES } from "../../planner/session/request.ts";
import type { Sources } from "./options.ts";

/** All that a learner can change in a block. */
export interface Draft {
  readonly sources: Sources;
  readonly conf: Readonly<Record<string, string>>;
  /** The tables that were declared or changed. The rest come from the block's catalog. */
  readonly tables: readonly TableSpec[];
}

export const FILE_FORMATS = ["parquet", "orc", "csv", "json"] as const;

const count = z.number().check(z.gte(0), z.refine(Number.isInteger));
const names = z.array(z.string());

/** Version 1 of what is stored and shared. Sample rows are left out: they stay with the course. */
export const storedDraft = z.object({
  version: z.literal(1),
  sources: z.partialRecord(z.enum(LANGUAGES), z.string()),
  conf: z.record(z.string(), z.string()),
  tables: z.array(
    z.object({
      name: z.string(),
      columns: z.string(),
      format: z.enum(FILE_FORMATS),
      sizeInBytes: count,
      analyzed: z.optional(z.object({ sizeInBytes: count, rowCount: z.optional(count) })),
      partitions: z.optional(z.object({ column: z.string(), values: names })),
      buckets: z.optional(z.object({ columns: names, count, sortColumns: z.optional(names) })),
    }),
  ),
});

export function draftText({ sources, conf, tables }: Draft): string {
  return JSON.stringify({ version: 1, sources, conf, tables: tables.map(({ rows: _, ...table }) => table) });
}

/** Throws unless the text is a whole draft. */
export function parseDraft(text: string): Draft {
  const { sources, conf, tables } = storedDraft.parse(JSON.parse(text));
  return { sources, conf, tables };
}
