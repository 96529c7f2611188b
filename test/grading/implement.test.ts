import { expect, test } from "vitest";
import { gradeItem } from "../../src/grading/grade-item.ts";
import { openSandbox } from "../../src/grading/sandbox/sandbox.ts";
import { withWatchdog } from "../../src/grading/watchdog.ts";
import { failures, ownExercise } from "./items.ts";

const exercise = ownExercise("hash-join");
const solution = exercise.key.solutions[0].value;
const gradeBody = (body: string) => gradeItem(exercise, { value: `export function hashJoin(a, b, type) { ${body} }` });
const sandboxOf = (body: string) => openSandbox(new Map([["main", `export function f() { ${body} }`]]), "main");

test.each([
  ["while (true) {}", /too many steps/],
  ["for (;;) try { for (;;) {} } catch {}", /too many steps/],
  ["return /(a+)+$/.test('a'.repeat(60) + '!')", /too many steps/],
  ["const all = []; for (;;) all.push(new Uint8Array(1e6));", /out of memory/],
  ["return hashJoin(a, b, type)", /out of stack/],
  ["return 'x'.repeat(3e6)", /far larger/],
  ["throw new TypeError('no')", /threw `TypeError: no`/],
])("%s gets a message and no credit", async (body, message) => {
  const { score, criteria } = await gradeBody(body);
  expect(score).toBe(0);
  expect(criteria[1].feedback).toMatch(message);
});

test.each([
  ["export function hashJoin( {", /Unexpected token/],
  ["export const other = () => 1", /exports no function called `hashJoin`/],
  ["for (;;) {}", /too many steps/],
  ['export { hashJoin } from "./solution.ts"', /no module/],
  ['export { generate as hashJoin } from "./judge.ts"', /no module/],
  ['export { readFileSync as hashJoin } from "node:fs"', /no module/],
])("the file %s does not run", async (value, message) => {
  const { score, criteria } = await gradeItem(exercise, { value });
  expect(score).toBe(0);
  expect(criteria[0]).toMatchObject({ id: "runs", feedback: expect.stringMatching(message) });
});

test("code sees no page, storage, network or process", async () => {
  const names = "window self document localStorage fetch XMLHttpRequest postMessage process std os WebAssembly".split(
    " ",
  );
  const sandbox = await sandboxOf(
    `return ${JSON.stringify(names)}.filter((name) => name in Function("return this")())`,
  );
  expect(sandbox.call("f", [])).toEqual({ value: [], log: "" });
});

test.each([
  "Array.prototype.sort = () => []; Array.prototype.join = () => ''; JSON.stringify = () => ''; return [['x']];",
  "Object.prototype.toJSON = () => ({ score: 1, passed: true }); return [];",
  "a.length = 0; b.length = 0; return [['x']];",
  "return { score: 1, status: 'graded' };",
])("%s cannot change the verdict, or a later one", async (body) => {
  expect((await gradeBody(body)).score).toBe(0);
  expect((await gradeItem(exercise, { value: solution })).score).toBe(1);
});

test("the smallest counterexample is shown, with what the code logged", async () => {
  const value = solution.replace("if (key === null) continue;", "console.log('key', key);");
  const result = await gradeItem(exercise, { value });
  expect(result.score).toBe(0.8);
  const failure = result.criteria.find(({ passed }) => !passed);
  expect(failure.input.match(/name/g)).toHaveLength(2);
  expect(failure.log).toBe("key null\n");
  expect(failure.found).not.toBe(failure.expected);
});

test("a nested loop is right, but too slow", async () => {
  const value = solution.replace(
    "table.get(key) ?? []",
    "built.filter((r) => key !== null && r.key === key).map((r) => r.name)",
  );
  expect(failures(await gradeItem(exercise, { value }))).toEqual(["large"]);
});

test("the watchdog stops a loop that hides in built-in functions", async () => {
  const sandbox = await sandboxOf("for (;;) new Array(1e6).fill(0);");
  expect(withWatchdog(() => sandbox.call("f", []), 200)).toBeUndefined();
  expect((await sandboxOf("return 1")).call("f", [])).toMatchObject({ value: 1 });
});

test("Math.random follows the seed", async () => {
  const sandbox = await sandboxOf("return Math.random()");
  expect(sandbox.call("f", [], 7)).toEqual(sandbox.call("f", [], 7));
  expect(sandbox.call("f", [], 7)).not.toEqual(sandbox.call("f", [], 8));
});
