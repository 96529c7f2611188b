import { expect, test } from "vitest";
import { gradeItem } from "../../src/grading/grade-item.ts";
import { planQuery, planText } from "../../src/planner/index.ts";
import { exerciseFrom, failures, ownExercise } from "./items.ts";

const exercise = ownExercise("repair-revenue-plan");
const solution = exercise.key.solutions[0].value;
const grade = (value: string) => gradeItem(exercise, { value });
const repair = (query: string) =>
  exerciseFrom({ "exercise.yaml": `kind: repair\ntitle: T\ntask: T\nquery: "${query}"` });

test.each(["true", "false"])("Spark's own text passes, with adaptive execution %s", async (adaptive) => {
  const execution = planQuery({ ...exercise.request, conf: { "spark.sql.adaptive.enabled": adaptive } });
  const text = `== Physical Plan ==\n${planText(execution, "physical")}`.replaceAll("\n", "\r\n").replaceAll("#", "#9");
  expect((await grade(text)).score).toBe(1);
});

test("the starter earns nothing, and each requirement earns a part", async () => {
  expect((await grade(exercise.starters[0].value)).score).toBe(0);
  const unsorted = await grade(solution.replace(/.*Sort \[.*\n/, ""));
  expect(unsorted.score).toBe(0.75);
  expect(unsorted.criteria.find(({ passed }) => !passed)).toMatchObject({
    id: "SortMergeJoin-1-ordering",
    feedback: expect.stringContaining("left input"),
    expected: expect.stringContaining("userId"),
  });
});

test.each([
  ["partition counts that differ", solution.replace(/(userId#\d+), 200/, "$1, 50"), "SortMergeJoin-1-distribution"],
  [
    "the wrong key",
    solution.replace(/hashpartitioning\(userId#\d+/, "hashpartitioning(price"),
    "SortMergeJoin-1-distribution",
  ],
  ["a descending sort", solution.replace("ASC NULLS FIRST", "DESC"), "SortMergeJoin-1-ordering"],
  ["a needless Exchange", `Exchange hashpartitioning(name)\n${solution}`, "lean"],
  ["a repeated Sort", solution.replace(/.*Sort \[.*\n/, "$&$&"), "lean"],
  ["one partition for everything", solution.replaceAll(", 200)", ", 1)"), "lean"],
  ["a stray broadcast", `BroadcastExchange\n${solution}`, "lean"],
  ["another join", solution.replace("SortMergeJoin", "ShuffledHashJoin"), "readable"],
  ["a removed operator", solution.replace(/.*Filter isnotnull.*\n/, ""), "readable"],
  ["an unknown column", `Sort [__proto__]\n${solution}`, "readable"],
  ["a flood of operators", "Sort [name]\n".repeat(101) + solution, "readable"],
  ["a cut-off plan", solution.split("\n").slice(0, 3).join("\n"), "readable"],
])("%s fails", async (_, value, criterion) => {
  expect(failures(await grade(value))).toContain(criterion);
});

test("a broadcast must stand right under its join", async () => {
  const broadcast = repair("SELECT * FROM big b JOIN small s ON b.k = s.k");
  const plan = (build: string) =>
    gradeItem(broadcast, { value: `BroadcastHashJoin\nFilter\nFileScan\n${build}\nFileScan` });
  expect((await plan("BroadcastExchange\nFilter")).score).toBe(1);
  expect(failures(await plan("Filter\nBroadcastExchange"))).toContain("lean");
});

test("a Sort that the query asked for is given, and its range Exchange is not", async () => {
  const sorted = repair("SELECT * FROM big ORDER BY v DESC");
  const withExchange = (line: string) =>
    gradeItem(sorted, { value: sorted.starters[0].value.replace("\n", `\n${line}\n`) });
  expect((await withExchange("Exchange rangepartitioning(v DESC)")).score).toBe(1);
  expect((await withExchange("Exchange hashpartitioning(v)")).score).toBe(0);
});

test("a name that two columns share needs its id", async () => {
  const joined = repair("SELECT * FROM big b JOIN small s ON b.k = s.k");
  const { criteria } = await gradeItem(joined, { value: `Sort [k]\n${joined.starters[0].value}` });
  expect(criteria[0].feedback).toMatch(/^Line 1: `k` could be `k#\d+` or `k#\d+`/);
});
