import fc from "fast-check";
import { rowTexts, runPlan } from "../../src/executor/index.ts";
import { planQuery } from "../../src/planner/index.ts";

const cell = fc.option(fc.integer({ min: 0, max: 4 }), { freq: 4 });

/** Few distinct keys, so that duplicates, nulls and unmatched rows are all common. */
export const rowsArbitrary = fc.array(fc.tuple(cell, cell), { maxLength: 12 });

export const table = (name, rows, extra = {}) => ({
  name,
  columns: "k int, v int",
  format: "parquet",
  sizeInBytes: 2 ** 30,
  rows,
  ...extra,
});

export const plan = (source, tables, conf = {}) => planQuery({ language: "sql", source, catalog: { tables }, conf });

export function rowsOf(physical, context, options) {
  const { columns, rows } = runPlan(physical, context, options);
  return rows.map((row) => rowTexts(row, columns).map(String).join(" "));
}

export function run(source, tables, conf, options) {
  const { executedPlan, context } = plan(source, tables, conf);
  return rowsOf(executedPlan, context, options);
}
