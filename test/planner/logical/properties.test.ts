import { expect, test } from "vitest";
import { planKey } from "../../../src/planner/logical/canonical.ts";
import { maxRows } from "../../../src/planner/logical/max-rows.ts";
import { output } from "../../../src/planner/logical/output.ts";
import { freshIds } from "../../../src/planner/logical/rewrite-attributes.ts";
import { plans } from "../../../src/planner/logical/tree.ts";
import { analyzeSql } from "../analyzer/fixture.ts";

const keyOf = (source) => planKey(analyzeSql(source).plan);

test.each([
  ["SELECT * FROM pets", undefined],
  ["SELECT * FROM pets LIMIT 7", 7],
  ["SELECT max(age) FROM pets UNION ALL SELECT 1", 2],
  ["SELECT * FROM range(0, 10, 3), range(5)", 20],
  ["SELECT * FROM range(3) LEFT JOIN range(0)", 3],
  ["SELECT * FROM range(3) ANTI JOIN pets", 3],
])("the most rows of %s", (source, expected) => {
  expect(maxRows(analyzeSql(source).plan)).toBe(expected);
});

test("a plan's key ignores names and the order of operands", () => {
  expect(keyOf("SELECT age + 1 AS a FROM pets p WHERE p.id > 3")).toBe(
    keyOf("SELECT 1 + AGE AS b FROM pets WHERE 3 < id"),
  );
});

test.each([
  ["SELECT id FROM pets", "SELECT age FROM pets"],
  ["SELECT (SELECT min(fee) FROM vets)", "SELECT (SELECT max(fee) FROM vets)"],
  [
    "SELECT (SELECT max(fee) FROM vets WHERE fee = age) FROM pets",
    "SELECT (SELECT max(fee) FROM vets WHERE fee = p.id) FROM pets p",
  ],
  ["VALUES (1L)", "VALUES (2L)"],
])("a plan's key tells %s from %s", (first, second) => {
  expect(keyOf(first)).not.toBe(keyOf(second));
});

test("a copy with fresh ids is the same plan, down to its subqueries' outer references", () => {
  const { plan, session } = analyzeSql("SELECT age, (SELECT max(fee) FROM vets WHERE fee = age) FROM pets");
  const copy = freshIds(plan, session.context);
  const [subquery] = plans.collectExpressions(copy, "ScalarSubquery");
  const [outer] = plans.collectExpressions(subquery.plan, "OuterReference");
  expect(planKey(copy)).toBe(planKey(plan));
  expect(output(copy)[0].id).not.toBe(output(plan)[0].id);
  expect(outer.attribute.id).toBe(output(copy)[0].id);
});
