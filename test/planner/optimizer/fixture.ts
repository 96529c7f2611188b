import { planText } from "../../../src/planner/explain/plan-text.ts";
import { planQuery } from "../../../src/planner/index.ts";

export const MIB = 2 ** 20;

const table = (name, columns, sizeInBytes, extra = {}) => ({ name, columns, format: "parquet", sizeInBytes, ...extra });

const catalog = {
  tables: [
    table("t", "a int, b int, s string", 100 * MIB),
    table("u", "c int, d int, z string", MIB),
    table("v", "e int, f double, price decimal(7,2), at timestamp", 100 * MIB),
    table(
      "nested",
      "id int, tags array<string>, home struct<zip:int,street:string>, cart array<struct<n:int,sku:string>>",
      MIB,
    ),
    table("daily", "k int, day int", 400 * MIB, { partitions: { column: "day", values: ["1", "2", "3", "4"] } }),
    table("stale", "k int", 500 * MIB, { analyzed: { sizeInBytes: MIB, rowCount: 10 } }),
    table("huge", "k int, j int", 20_480 * MIB),
  ],
};

const PYTHON_PRELUDE = 'g = udf(lambda *x: 1, "int")\n';

/** Plans SQL, or PySpark after `python:`, and names the optimizer rules that changed the plan. */
export function optimized(query) {
  const python = query.startsWith("python:");
  const source = python ? PYTHON_PRELUDE + query.slice("python:".length).trim() : query;
  const fired = new Set();
  const observer = { optimizer: ({ rule }) => fired.add(rule) };
  const execution = planQuery({ language: python ? "python" : "sql", source, catalog }, observer);
  const text = planText(execution, "optimized").replace(/#\d+L?|spark_catalog\.default\./g, "");
  return { analyzed: execution.analyzed, plan: execution.optimized, settings: execution.context.settings, text, fired };
}
