import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { docFiles } from "../course/doc-examples.ts";
import { LESSON, page, planlab, scratchCourse } from "../course/scratch-course.ts";

const examples = docFiles("quizzes-and-exercises");
const SOLUTION = examples["exercises/no-sorts/solution.sql"];
const courseWith = (files: Record<string, string | Uint8Array>) =>
  scratchCourse({ ...examples, [LESSON]: page('<Quiz id="join-basics" />\n\n<Exercise id="no-sorts" />'), ...files });

/** Every stored score claims full marks. */
function exported(learner: string, answers: Record<string, string[]>) {
  const items = Object.entries(answers).map(([id, values]) => {
    const attempts = values.map((value, at) => ({ at, answer: { value }, score: 1, revision: "old" }));
    return { id, attempts, drafts: [], hintsOpened: 1 };
  });
  return JSON.stringify({
    format: "planlab-progress",
    version: 1,
    course: "test",
    learner,
    items,
    visits: [],
    damaged: [],
  });
}

const csv = (root: string, name: string) => parse(readFileSync(join(root, name)), { columns: true, bom: true });

test("a class is graded from its answers, and a bad file stops nothing", () => {
  const root = courseWith({
    "in/a/one.json": exported("=1+1\u001b[2J", {
      "join-basics/partitions": ["10", "200"],
      "no-sorts": ["SELECT 1"],
      gone: ["x"],
    }),
    "in/b.json": "{ cut",
    "in/c.json": exported('学生, "二"', {
      "join-basics/partitions": ["10"],
      "join-basics/shuffle-name": ["@SUM(A1)\u001b[2J"],
      "no-sorts": [`SET spark.sql.cbo.enabled = true; ${SOLUTION}`],
    }),
  });
  const { status, stdout, stderr } = planlab(root, "grade", "in");
  expect(status).toBe(1);
  expect(stderr).toContain("[3/3]");
  expect(stdout).toMatch(/Skipped in.b.json: The file is not JSON/);
  expect(stdout).not.toContain("\u001b");

  const [one, two] = csv(root, "gradebook.csv");
  expect(one).toMatchObject({
    learner: "'=1+1\u001b[2J",
    score: "1",
    "out of": "7",
    "no-sorts": "0",
    "join-basics/phases": "",
  });
  expect(one["to check"]).toMatch(/no longer in the course: gone.*answered before the item was changed/);
  expect(two).toMatchObject({ learner: '学生, "二"', score: "0", "out of": "6", "no-sorts": "not graded" });
  expect(two["to check"]).toContain("cost-based optimizer");
  const summary = csv(root, "gradebook-summary.csv");
  expect(summary[2]).toMatchObject({
    answered: "2",
    "right at first": "0",
    "right at last": "1",
    "mistake 1": "10",
    "count 1": "2",
  });
  expect(summary[3]["mistake 1"]).toMatch(/^'@SUM/);

  expect(planlab(root, "grade", "in/a", "--count", "first").status).toBe(0);
  expect(csv(root, "gradebook-2.csv")).toMatchObject([{ score: "0" }]);
  expect(csv(root, "gradebook.csv")).toHaveLength(2);
});

test.each([
  ["no-sorts", "a.sql", `\uFEFF${SOLUTION.replaceAll("\n", "\r\n")}`, 1],
  ["no-sorts", "a.py", 'orders.join(customers.hint("shuffle_hash"), orders.customerId == customers.customerId)', 1],
  ["no-sorts", "a.sql", "", 0],
  ["no-sorts", "a.sql", new Uint8Array([255, 254, 83, 0]), 0],
  ["two-phases", "plan.txt", "HashAggregate\nExchange hashpartitioning(country)\nHashAggregate\nFileScan", 1],
  ["top-n", "a.ts", "export const takeOrdered = (rows) => rows", 0.3333],
])("one answer to %s in %s (%#)", (id, name, text, score) => {
  const { status, stdout } = planlab(courseWith({ [name]: text }), "grade", "--exercise", id, name, "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ exercise: id, score, criteria: expect.any(Array) });
});

test("an unknown exercise or file is a plain error", () => {
  const root = courseWith({});
  expect(planlab(root, "grade", "--exercise", "no-sort", "a.sql").stderr).toMatch(
    /^error: .*Did you mean "no-sorts"\?\n$/,
  );
  expect(planlab(root, "grade", "--exercise", "no-sorts", "a.sql")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: There is no file a.sql.\n$/),
  });
});

test("a learner's file is never taken for the gradebook", () => {
  const first = exported("a", {});
  const root = courseWith({ "a.json": first, "b.json": exported("b", {}) });
  expect(planlab(root, "grade", "-o", "a.json", "b.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("end in .csv"),
  });
  expect(readFileSync(join(root, "a.json"), "utf8")).toBe(first);
});

test("an exercise may be named by its folder, as a shell completes it", () => {
  const args = ["grade", "--exercise", "exercises/no-sorts/", "exercises/no-sorts/solution.sql", "--json"];
  expect(JSON.parse(planlab(courseWith({}), ...args).stdout)).toMatchObject({ exercise: "no-sorts", score: 1 });
});
