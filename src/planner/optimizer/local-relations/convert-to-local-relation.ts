import { compile } from "../../expressions/evaluate.ts";
import type { Expression } from "../../expressions/expression.ts";
import { output } from "../../logical/output.ts";
import type { LocalRelation } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { Row, Value } from "../../types/value.ts";
import { rule } from "../rule.ts";
import { isEvaluable, unaliased } from "../support/expression-kinds.ts";
import { integerValue } from "../support/literals.ts";
import { localHalf } from "../support/operators.ts";

function compileFor(relation: LocalRelation, expression: Expression): (row: Row) => Value {
  if (relation.rows.length === 0) return () => null;
  // The rows appear in no plan text, so a call that only its number of rows depends on needs no real value.
  return compile(expression, relation.output);
}

/** The driver holds these rows already, so it projects, filters and limits them on the spot. */
export const convertToLocalRelation = rule("ConvertToLocalRelation", (root) =>
  plans.contains(root, "LocalRelation")
    ? plans.transformDown(root, {
        Project(plan) {
          const { projectList, child } = plan;
          if (child.kind !== "LocalRelation" || !projectList.every(isEvaluable)) return undefined;
          const columns = projectList.map((named) => compileFor(child, unaliased(named)));
          return {
            ...child,
            output: output(plan),
            rows: child.rows.map((row) => columns.map((column) => column(row))),
          };
        },
        Filter({ condition, child }) {
          if (child.kind !== "LocalRelation" || !isEvaluable(condition)) return undefined;
          const test = compileFor(child, condition);
          return { ...child, rows: child.rows.filter((row) => test(row) === true) };
        },
        GlobalLimit(plan) {
          const input = localHalf(plan)?.child;
          const count = integerValue(plan.count);
          if (input?.kind !== "LocalRelation" || count === undefined) return undefined;
          return { ...input, rows: input.rows.slice(0, count) };
        },
      })
    : root,
);
