import { describe, expect, it } from "vitest";
import { semanticEquals } from "../../../src/planner/expressions/canonical.ts";
import { plans } from "../../../src/planner/logical/tree.ts";
import { analyzeSql } from "../analyzer/fixture.ts";

function areEqual(a, b) {
  const { plan } = analyzeSql(`SELECT ${a}, ${b} FROM pets`);
  const [first, second] = plans.expressionsOf(plan).map((named) => (named.kind === "Alias" ? named.child : named));
  return semanticEquals(first, second);
}

describe("semantic equality", () => {
  it.each([
    ["AGE", "pets.age"],
    ["id + (age + 1)", "1 + id + age"],
    ["id < age", "age > id"],
    ["NOT id > age", "id <= age"],
    ["id IN (1, 2)", "id IN (2, 1)"],
    ["ucase(name)", "upper(name)"],
    ["nvl(id, 0)", "coalesce(id, 0)"],
  ])("%s is %s", (a, b) => expect(areEqual(a, b)).toBe(true));

  it.each([
    ["id - age", "age - id"],
    ["1", "1L"],
    ["concat('a,b', name)", "concat('a', 'b', name)"],
    ["cast(name AS int)", "try_cast(name AS int)"],
    ["rand(1)", "rand(1)"],
  ])("%s is not %s", (a, b) => expect(areEqual(a, b)).toBe(false));
});
