// Times `planlab explain` from the start of its process, and finds how little heap the largest query needs.
import { execFileSync, spawnSync } from "node:child_process";
import { BIN, elapsedMs, median, rounded } from "./measure.ts";
import { largestQuery, type Query, sparkTimes } from "./workloads.ts";

/** The query that Spark's first plan is timed on. */
const QUERY = "SELECT * FROM range(9) a JOIN range(9) b USING (id)";
const RUNS = 11;
const HEAP_LIMITS = [16, 24, 32, 48, 64, 100, 200];

const startMs = (...args: string[]): number =>
  median(Array.from({ length: RUNS }, () => elapsedMs(() => execFileSync(process.execPath, args))));

/** The limit covers the whole command, with its code and all six texts. */
function fitsIn(megabytes: number, query: Query): boolean {
  const limits = [`--max-old-space-size=${megabytes}`, "--max-semi-space-size=1"];
  const { status, stdout } = spawnSync(process.execPath, [...limits, BIN, "batch"], { input: JSON.stringify(query) });
  return status === 0 && "physical" in JSON.parse(String(stdout));
}

const planlab = startMs(BIN, "explain", QUERY);
const spark = sparkTimes("joins", 1)?.firstPlanMs;
console.table([
  {
    "Node alone (ms)": rounded(startMs("--eval", "0")),
    "first plan (ms)": rounded(planlab),
    ...(spark && { "Spark (ms)": rounded(spark), "times faster": rounded(spark / planlab) }),
  },
]);

const largest = largestQuery();
if (largest) {
  const enough = HEAP_LIMITS.find((megabytes) => fitsIn(megabytes, largest));
  console.log(`${largest.id} plans with the heap limited to ${enough ?? `more than ${HEAP_LIMITS.at(-1)}`} MB.`);
}
