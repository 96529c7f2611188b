import type { PlanContext } from "../../context.ts";
import { alias } from "../../expressions/build.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import type { Alias, Expression } from "../../expressions/expression.ts";
import { toAttribute } from "../../expressions/named.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, LogicalPlan, RepartitionByExpression, Sort } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { finish } from "./finish.ts";

const drawsValue = (expression: Expression): boolean =>
  (expression.kind === "Call" && expression.fn.nondeterministic === true) ||
  (expression.kind === "Udf" && !expression.deterministic);

/** A key is evaluated many times for one row, so `rand()` in it is drawn once, by a Project below. */
function pullOut<P extends Aggregate | Sort | RepartitionByExpression>(
  plan: P,
  keys: readonly Expression[],
  context: PlanContext,
): P {
  if (keys.every((key) => deterministic(key))) return plan;
  const drawn = new Map<string, Alias>();
  for (const value of keys.flatMap(expressions.flatten).filter(drawsValue)) {
    drawn.set(semanticKey(value), alias(value, "_nondeterministic", context.nextId()));
  }
  const replace = (value: Expression): Expression => {
    const column = drawsValue(value) ? drawn.get(semanticKey(value)) : undefined;
    return column ? toAttribute(column) : value;
  };
  const child = project([...output(plan.child), ...drawn.values()], plan.child);
  return { ...plans.mapExpressions(plan, (expression) => expressions.transformDown(expression, replace)), child };
}

export const pullOutGroupingKeys = (plan: Aggregate, context: PlanContext): Aggregate =>
  pullOut(plan, plan.groupBy, context);

export function pullOutKeys(plan: Sort | RepartitionByExpression, context: PlanContext): LogicalPlan {
  const pulled = pullOut(plan, plans.expressionsOf(plan), context);
  return pulled === plan ? finish(plan) : project(output(plan), finish(pulled));
}
