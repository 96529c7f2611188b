import { nodeText } from "../../../src/planner/explain/physical-node.ts";
import { planQuery } from "../../../src/planner/index.ts";
import { operatorsOf } from "../../../src/planner/physical/inner-plans.ts";

export const MIB = 2 ** 20;

const table = (name, sizeInBytes, extra = {}) => ({
  name,
  columns: "k int, j int, v int, s string",
  format: "parquet",
  sizeInBytes,
  ...extra,
});

const catalog = {
  tables: [
    table("small", MIB),
    table("big", 1024 * MIB),
    table("huge", 8192 * MIB),
    table("eight", 1024 * MIB, { buckets: { columns: ["k"], count: 8 } }),
    table("sixteen", 1024 * MIB, { buckets: { columns: ["k"], count: 16 } }),
    table("daily", 2048 * MIB, { partitions: { column: "j", values: ["1", "2", "3"] } }),
  ],
};

export const TABLES = catalog.tables.map(({ name }) => name);

/** Settings are given without their `spark.sql.` prefix. */
export function plan(source, settings = {}, observer = undefined) {
  const conf = Object.fromEntries(Object.entries(settings).map(([key, value]) => [`spark.sql.${key}`, `${value}`]));
  return planQuery({ language: "sql", source, catalog, conf }, observer);
}

export const ofKind = (physical, kind) => operatorsOf(physical).filter((node) => node.kind === kind);

export const bare = (node) => nodeText(node).replace(/#\d+L?|, \[plan_id=\d+\]/g, "");
