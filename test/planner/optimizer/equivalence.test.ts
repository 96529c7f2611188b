import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../src/planner/expressions/evaluate.ts";
import { output } from "../../../src/planner/logical/output.ts";
import { optimized } from "./fixture.ts";

const { predicate } = fc.letrec((tie) => {
  const form = (text, ...parts) => fc.tuple(...parts.map(tie)).map((texts) => `(${text(...texts)})`);
  const nested = (...forms) => fc.oneof({ maxDepth: 4 }, ...forms);
  return {
    operator: fc.constantFrom("=", "<=>", "<", "<=", ">", ">=", "<>"),
    number: nested(
      fc.constantFrom("a", "b", "a", "0", "1", "2", "1.5", "cast(null as int)"),
      form((x, y) => `${x} + ${y}`, "number", "number"),
      form((x, y) => `coalesce(${x}, ${y})`, "number", "number"),
      form((p, x, y) => `if(${p}, ${x}, ${y})`, "predicate", "number", "number"),
      form((p, x) => `case when ${p} then ${x} end`, "predicate", "number"),
    ),
    predicate: nested(
      fc.constantFrom("(a = 1)", "(a > 1)", "(a <= 1)", "(a = b)", "(b is null)", "true", "false", "(a in (1, null))"),
      form((x, operator, y) => `${x} ${operator} ${y}`, "number", "operator", "number"),
      form((x) => `${x} in (1, 2.5, 2)`, "number"),
      form((p, q) => `${p} and ${q}`, "predicate", "predicate"),
      form((p, q) => `${p} or ${q}`, "predicate", "predicate"),
      form((p) => `not ${p}`, "predicate"),
      form((p) => `${p} is null`, "predicate"),
    ),
  };
});

const VALUES = [null, 0, 1, 2];
const ROWS = VALUES.flatMap((a) => VALUES.map((b) => [a, b, "x"]));

/** The rows that an optimized filter over the table lets through. */
function rowsOf(plan) {
  if (plan.kind !== "Filter") return plan.kind === "Relation" ? ROWS : plan.rows;
  const passes = compile(plan.condition, output(plan.child));
  return rowsOf(plan.child).filter((row) => passes(row) === true);
}

test("an optimized filter keeps the rows that the condition as written keeps", () => {
  fc.assert(
    fc.property(predicate, (condition) => {
      const { analyzed, plan } = optimized(`select * from t where ${condition}`);
      const { condition: written, child } = analyzed.child;
      const passes = compile(written, output(child));
      expect(rowsOf(plan)).toEqual(ROWS.filter((row) => passes(row) === true));
    }),
    { seed: 7, numRuns: 500 },
  );
});
