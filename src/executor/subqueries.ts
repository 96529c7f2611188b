import { PlanError } from "../planner/errors.ts";
import { literal, TRUE } from "../planner/expressions/build.ts";
import { compile } from "../planner/expressions/evaluate.ts";
import type { Expression } from "../planner/expressions/expression.ts";
import type { PlannedSubquery } from "../planner/expressions/subquery.ts";
import { expressions } from "../planner/expressions/tree.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import { output } from "../planner/physical/properties/index.ts";
import { physicalPlans } from "../planner/physical/tree.ts";
import type { Span } from "../planner/tree/node.ts";
import type { Partitions } from "./operator.ts";

export const tooManyRows = (span?: Span): PlanError =>
  new PlanError("SCALAR_SUBQUERY_TOO_MANY_ROWS", "A subquery used as a value returned more than one row.", span);

type Execute = (plan: PhysicalPlan) => Partitions;

function resultOf({ plan, key, type, span }: PlannedSubquery, execute: Execute): Expression {
  const root = plan.kind === "ReusedSubquery" ? plan.subquery : plan;
  // Adaptive execution has not yet decided on this pruning, and reading every partition gives the same rows.
  if (root.kind === "SubqueryBroadcast" && root.pending) return TRUE;
  const rows = execute(root).flat();
  if (key) {
    const buildKey = root.kind === "SubqueryBroadcast" && root.buildKeys[root.keyIndex];
    const values = rows.map(buildKey ? compile(buildKey, output(root.child)) : (row) => row[0] ?? null);
    return { kind: "InSet", child: key, values };
  }
  if (rows.length > 1) throw tooManyRows(span);
  return literal(rows[0]?.[0] ?? null, type);
}

/** Runs an operator's subqueries before the operator, as Spark does, and puts their results in their place. */
export function withSubqueryResults(plan: PhysicalPlan, execute: Execute): PhysicalPlan {
  return physicalPlans.mapExpressions(plan, (expression) =>
    expressions.transformUp(expression, { PlannedSubquery: (subquery) => resultOf(subquery, execute) }),
  );
}
