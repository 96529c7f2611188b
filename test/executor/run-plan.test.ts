import fc from "fast-check";
import { expect, it } from "vitest";
import { runPlan } from "../../src/executor/index.ts";
import { planQuery } from "../../src/planner/index.ts";
import { plans } from "../../src/planner/logical/tree.ts";
import { createSparkPlan } from "../../src/planner/physical/planner.ts";
import { prepare } from "../../src/planner/physical/preparations/index.ts";
import { plan, rowsArbitrary, rowsOf, run, table } from "./tables.ts";

const column = fc.constantFrom("a.k", "a.v", "b.k", "b.v", "c.k", "c.v");
const test = fc.oneof(
  fc
    .tuple(
      column,
      fc.constantFrom("=", "<", ">=", "<>", "<=>"),
      fc.oneof(column, fc.constantFrom("2", "1 + 2", "NULL")),
    )
    .map((parts) => parts.join(" ")),
  fc
    .tuple(column, fc.constantFrom("IS NULL", "IS NOT NULL", "IN (1, 3)", "NOT IN (0, NULL)"))
    .map((parts) => parts.join(" ")),
  fc.tuple(column, column).map(([x, y]) => `CASE WHEN ${x} > 1 THEN coalesce(${y}, 0) ELSE 2 END = 2`),
);
const condition = fc
  .tuple(test, fc.constantFrom("AND", "OR", "AND NOT"), test, fc.constantFrom("AND", "OR"), test)
  .map(([p, x, q, y, r]) => `(${p} ${x} ${q}) ${y} ${r}`);
const joinType = fc.constantFrom("INNER", "LEFT", "RIGHT", "FULL");
const query = fc
  .tuple(joinType, joinType, condition, column, column, fc.nat(2))
  .map(([first, second, where, x, y, form]) => {
    const from = `FROM a ${first} JOIN b ON a.k = b.k ${second} JOIN (SELECT k, v + 0 AS v FROM c UNION ALL SELECT v, k FROM a) c ON b.v = c.k WHERE ${where}`;
    return [
      `SELECT ${x}, ${y} ${from}`,
      `SELECT ${x}, count(*), sum(${y}) ${from} GROUP BY 1 HAVING count(*) < 9`,
      `SELECT * FROM (SELECT ${x} x, rank() OVER (PARTITION BY ${x} ORDER BY ${y}) r ${from}) WHERE r < 3`,
    ][form];
  });

it("gives the same rows with and without the optimizer", () => {
  const check = (source, ...rows) => {
    const { analyzed, executedPlan, context } = plan(
      source,
      ["a", "b", "c"].map((name, index) => table(name, rows[index])),
      { "spark.sql.shuffle.partitions": "3" },
    );
    const bare = plans.transformUp(analyzed, { SubqueryAlias: ({ child }) => child });
    const unoptimized = prepare(createSparkPlan(bare, context), context);
    expect(rowsOf(executedPlan, context).sort()).toEqual(rowsOf(unoptimized, context).sort());
  };
  fc.assert(fc.property(query, rowsArbitrary, rowsArbitrary, rowsArbitrary, check), { seed: 7, numRuns: 200 });
});

it("sorts across partitions", () => {
  const check = (rows, partitions) => {
    const sorted = rows.map(([k]) => k).sort((a, b) => (b ?? -1) - (a ?? -1));
    const conf = { "spark.sql.shuffle.partitions": String(partitions) };
    expect(run("SELECT k FROM a ORDER BY k DESC", [table("a", rows)], conf)).toEqual(sorted.map(String));
  };
  fc.assert(fc.property(rowsArbitrary, fc.integer({ min: 1, max: 9 }), check), { seed: 8, numRuns: 50 });
});

it("keeps a bucket's rows where a shuffle would send them", () => {
  const rows = Array.from({ length: 30 }, (_, k) => [k, k]);
  const tables = [table("a", rows, { buckets: { columns: ["k"], count: 4 } }), table("b", rows)];
  expect(run("SELECT * FROM a JOIN b USING (k)", tables)).toHaveLength(30);
  expect(run("SELECT v FROM a WHERE k = 17", tables)).toEqual(["17"]);
});

it.each([
  "SELECT * FROM range(1000000000)",
  "SELECT count(*) FROM range(90000) a JOIN range(90000) b ON a.id + b.id < 0",
])("stops %s at its budget", (source) => {
  expect(() => run(source, [], {}, { budget: 5_000_000 })).toThrow(/limit of 5,000,000 steps/);
});

it("refuses a Python UDF, and a table without rows, by name", () => {
  const source = "@udf\ndef shout(x):\n    return x\na.select(shout('k'))";
  const { executedPlan, context } = planQuery({ language: "python", source, catalog: { tables: [table("a", [])] } });
  expect(() => runPlan(executedPlan, context)).toThrow(/Python UDF shout/);
  expect(() => run("SELECT * FROM a", [table("a", undefined)])).toThrow(/a, which has no sample rows/);
});
