import type { CatalogSpec } from "../../../src/planner/catalog/table.ts";
import { PlanError } from "../../../src/planner/errors.ts";
import { logicalText } from "../../../src/planner/explain/logical-text.ts";
import { readSql } from "../../../src/planner/frontends/sql/index.ts";
import { openSession } from "../../../src/planner/session/open-session.ts";

const table = (name, columns) => ({ name, columns, format: "parquet", sizeInBytes: 1000 });

const catalog = {
  tables: [
    table("pets", "id int, name string, age int"),
    table("vets", "id int, fee double"),
    table("toys", "id bigint, tags array<string>, sizes map<string,int>, box struct<width:int,height:int>"),
  ],
} as CatalogSpec;

export function analyzeSql(source) {
  const session = openSession({ language: "sql", source, catalog });
  return { session, plan: session.analyze(readSql(source, session)) };
}

/** The analyzed plan, one line for each operator, without ids and without the tables at its leaves. */
export const outline = (source) =>
  logicalText(analyzeSql(source).plan)
    .replace(/#\d+L?/g, "")
    .split("\n")
    .map((line) => line.replace(/^[ :+-]+/, ""))
    .filter((line) => line && !line.includes("spark_catalog"));

/** The error of a query, with the text that its span covers. */
export function mistakeIn(source) {
  try {
    analyzeSql(source);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { condition, message, suggestions, span } = error;
    return { condition, message, suggestions, at: span && source.slice(span.start, span.end) };
  }
  throw new Error(`No mistake was found in: ${source}`);
}
