// Times each equi-join on 100,000 rows joined to 10,000, and on ten times as many. Fails when one is too slow.
import { runPlan } from "../../src/executor/index.ts";
import { planQuery, type TableSpec } from "../../src/planner/index.ts";
import { murmur3 } from "../../src/planner/types/hash.ts";
import { median } from "./measure.ts";

const HINTS = { BroadcastHashJoin: "BROADCAST", ShuffledHashJoin: "SHUFFLE_HASH", SortMergeJoin: "MERGE" };
const ROWS = 100_000;
const MOST_MILLISECONDS = 1000;
const MOST_GROWTH = 15;
const REPEATS = 5;

function table(name: string, length: number, keyOf: (row: number) => number): TableSpec {
  const rows = Array.from({ length }, (_, row) => [keyOf(row), row]);
  return { name, columns: "k int, v int", format: "parquet", sizeInBytes: 2 ** 30, rows };
}

/** The median of a few runs, in milliseconds of processor time, which other programs on the machine do not add to. */
function timeJoin(hint: string, rows: number): number {
  const keys = rows / 10;
  const tables = [
    table("large", rows, (row) => (murmur3.int(row, 1) >>> 0) % keys),
    // 7,919 is prime, so this is each key once, out of order.
    table("small", keys, (row) => (row * 7919) % keys),
  ];
  const source = `SELECT /*+ ${hint}(small) */ * FROM large JOIN small ON large.k = small.k`;
  const { executedPlan, context } = planQuery({ language: "sql", source, catalog: { tables } });
  const times = Array.from({ length: REPEATS }, () => {
    const start = process.threadCpuUsage();
    const result = runPlan(executedPlan, context, { budget: Number.POSITIVE_INFINITY });
    const { user, system } = process.threadCpuUsage(start);
    if (result.rows.length !== rows)
      throw new Error(`Expected ${rows} rows from ${hint}, found ${result.rows.length}.`);
    return (user + system) / 1000;
  });
  return median(times);
}

const figures = Object.entries(HINTS).map(([operator, hint]) => {
  const [base, tenfold] = [timeJoin(hint, ROWS), timeJoin(hint, 10 * ROWS)];
  if (base >= MOST_MILLISECONDS || tenfold / base > MOST_GROWTH) process.exitCode = 1;
  return {
    operator,
    ms: Math.round(base),
    "ms, tenfold": Math.round(tenfold),
    growth: Number((tenfold / base).toFixed(1)),
  };
});
console.table(figures);
