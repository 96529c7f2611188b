import { expect, test } from "vitest";
import { PLANNER_TABLES } from "../../src/course/planner-tables.ts";
import { LOCALES } from "../../src/text/index.ts";

const lines = (name: string) =>
  PLANNER_TABLES.get(name)?.("en").rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell : cell.code)).join(" | "),
  );

test("the ladder without keys ends in a broadcast, after the product", () => {
  expect(lines("withoutKeys")?.slice(-2)).toEqual([
    "4. An inner join | CartesianProduct",
    "5. The last resort | BroadcastNestedLoopJoin",
  ]);
});

test("hints give an operator, or are ignored without keys", () => {
  expect(lines("hints")).toEqual([
    "BROADCAST | BroadcastHashJoin | BroadcastNestedLoopJoin",
    "MERGE | SortMergeJoin | ignored",
    "SHUFFLE_HASH | ShuffledHashJoin | ignored",
    "SHUFFLE_REPLICATE_NL | CartesianProduct | CartesianProduct",
  ]);
});

test("the sides that each join can build", () => {
  expect(lines("sides")).toContain("FullOuter | neither | either | either");
  expect(lines("sides")).toContain("LeftSemi | right | right | either");
});

test("defaults are written for people", () => {
  const settings = lines("settings")?.join("\n");
  expect(settings).toMatch(/^autoBroadcastJoinThreshold \| 10\.0 MiB/m);
  expect(settings).toMatch(/^adaptive\.autoBroadcastJoinThreshold \| not set/m);
});

test.each(LOCALES)("every row fills its columns in %s", (locale) => {
  for (const table of PLANNER_TABLES.values()) {
    const { head, rows } = table(locale);
    for (const row of rows) expect(row.filter((cell) => cell !== "")).toHaveLength(head.length);
  }
});
