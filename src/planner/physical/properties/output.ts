import type { Attribute, Expression } from "../../expressions/expression.ts";
import { toAttributes, withNullability } from "../../expressions/named.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { nullIntolerant } from "../../expressions/properties.ts";
import { referencesOf } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { joinOutput, unionOutput } from "../../logical/output.ts";
import { memoize } from "../../tree/memoize.ts";
import { isAggregate } from "../operators/aggregates.ts";
import { isJoin } from "../operators/joins.ts";
import type { PhysicalPlan } from "../plan.ts";

const passesNullOn = (expression: Expression): boolean =>
  expression.kind === "Attribute" ||
  (expression.kind !== "Literal" && nullIntolerant(expression) && expressions.children(expression).every(passesNullOn));

/** Generated code skips the null checks on a column that a Filter has already tested. */
function filteredOutput(columns: readonly Attribute[], condition: Expression): readonly Attribute[] {
  const tested = referencesOf(
    conjuncts(condition).filter((test) => test.kind === "IsNotNull" && passesNullOn(test.child)),
  );
  return columns.map((column) => (tested.has(column.id) ? withNullability(column, false) : column));
}

/** The columns that an operator produces. */
export const output: (plan: PhysicalPlan) => readonly Attribute[] = memoize((plan) => {
  if (isJoin(plan)) return joinOutput(plan.joinType, output(plan.left), output(plan.right), plan.exists);
  if (isAggregate(plan)) return toAttributes(plan.results);
  switch (plan.kind) {
    case "Project":
    case "TakeOrderedAndProject":
      return toAttributes(plan.projectList);
    case "Filter":
      return filteredOutput(output(plan.child), plan.condition);
    case "Window":
      return [...output(plan.child), ...toAttributes(plan.windows)];
    case "EvalPython":
      return [...output(plan.child), ...plan.results];
    case "Generate":
      return [...plan.kept, ...plan.generated];
    case "Union":
      return unionOutput(plan.inputs.map(output));
    case "ReusedSubquery":
      return output(plan.subquery);
    default:
      return "output" in plan ? plan.output : output(plan.child);
  }
});
