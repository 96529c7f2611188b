import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { docFiles } from "../course/doc-examples.ts";
import { LESSON, page, planlab, scratchCourse, scratchFolder } from "../course/scratch-course.ts";

test("init keeps the files that are there, and refuses a second course", () => {
  const root = scratchFolder({ "package.json": '{"name": "mine"}', ".gitignore": "mine" });
  expect(planlab(root, "init").stdout).toContain("kept    package.json");
  expect(readFileSync(join(root, "package.json"), "utf8")).toBe('{"name": "mine"}');
  expect(readFileSync(join(root, ".gitignore"), "utf8")).toBe("mine");
  expect(planlab(root, "init")).toMatchObject({ status: 1, stderr: expect.stringContaining("already holds a course") });
});

test("whatever new adds works, in a course with other tables and two locales", () => {
  const root = scratchFolder(docFiles("reference"));
  const kinds = ["tune", "repair", "implement"].map((kind) => ["exercise", kind, "--kind", kind, "--lesson", "loans"]);
  for (const args of [
    ["chapter", "Part 2: more"],
    ["lesson"],
    ["lesson", "倾斜", "--chapter", "joins"],
    ["quiz"],
    ...kinds,
  ]) {
    expect(planlab(root, "new", ...args), args.join(" ")).toMatchObject({ status: 0 });
  }
  expect(JSON.parse(planlab(root, "check", "--json").stdout)).toEqual({
    lessons: { en: 4, zh: 4 },
    blocks: 8,
    questions: 2,
    exercises: { tune: 1, repair: 1, implement: 1 },
    problems: [],
  });
  expect(planlab(root, "new", "quiz").stderr).toContain("already exists");
});

test("check gives its problems as data, and build refuses to publish them", () => {
  const root = scratchCourse({ [LESSON]: page("[x](/nowhere/)") });
  const { status, stdout } = planlab(root, "check", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toEqual([
    { file: LESSON, line: 4, message: expect.stringContaining("/nowhere/"), fix: expect.any(String) },
  ]);
  expect(planlab(root, "build")).toMatchObject({ status: 1, stderr: expect.stringContaining(`${LESSON}:4`) });
});

test.each([
  [["chek"], 2, /Did you mean check/],
  [["new", "exercise", "--kind", "quiz"], 2, /tune, repair, implement/],
  [["dev", "--port", "x"], 2, /whole number/],
  [["build", "--base", "https://example.org/a"], 2, /path/],
  [["dev"], 1, /planlab init/],
  [["new", "lesson"], 1, /planlab init/],
])("planlab %j exits with %i and no stack trace", (args, status, message) => {
  const result = planlab(scratchFolder(), ...args);
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
