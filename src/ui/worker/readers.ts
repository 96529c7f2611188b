// Stands in for the planner's table of readers, so that a learner who writes only SQL downloads no other reader.
import { readSql } from "../../planner/frontends/sql/index.ts";
import type { Language } from "../../planner/session/request.ts";
import type { Reader } from "../../planner/session/session.ts";

const LOADERS: Readonly<Record<Language, () => Promise<Reader>>> = {
  sql: async () => readSql,
  python: async () => (await import("../../planner/frontends/dataframe/python/index.ts")).readPython,
  scala: async () => (await import("../../planner/frontends/dataframe/scala/index.ts")).readScala,
};

export const READERS: Partial<Record<Language, Reader>> = { sql: readSql };

export type Written = { readonly language?: Language | undefined } | undefined;

/** Comes before planning any of these. */
export async function loadReaders(written: readonly Written[]): Promise<void> {
  for (const { language = "sql" } of written.filter((each) => each !== undefined)) {
    READERS[language] ??= await LOADERS[language]();
  }
}
