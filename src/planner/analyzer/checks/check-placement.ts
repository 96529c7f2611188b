import { PlanError } from "../../errors.ts";
import type { Attribute, Call, Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { isGroupingFunction } from "../expressions/kinds.ts";
import { checkSubqueryPlace } from "./check-subqueries.ts";

const ALLOWS_NONDETERMINISM = new Set(["Project", "Filter", "Aggregate", "Generate", "LateralJoin"]);

function missingColumn(column: Attribute, plan: LogicalPlan): PlanError {
  if (plan.kind === "Aggregate" && plan.results.some(({ id }) => id === column.id)) {
    const message = `Here \`${column.name}\` means the select list's column of that name, which cannot be aggregated again. Use it alone, or give it another alias.`;
    return new PlanError("MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_APPEAR_IN_OPERATION", message, column.span);
  }
  const message = `This \`${column.name}\` was taken from a DataFrame whose column does not reach this step. Refer to it by name, or take it from the DataFrame that the step is called on.`;
  return new PlanError("MISSING_ATTRIBUTES.RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT", message, column.span ?? plan.span);
}

function misplacedAggregate({ span }: Expression, plan: LogicalPlan): PlanError {
  if (plan.kind === "Filter") {
    const message =
      "WHERE filters rows before they are grouped, so it cannot hold an aggregate. Use HAVING, or filter after aggregating.";
    return new PlanError("INVALID_WHERE_CONDITION", message, span);
  }
  const message = "An aggregate cannot stand here. Select it under an alias first, and use the alias.";
  return new PlanError("UNSUPPORTED_EXPR_FOR_OPERATOR", message, span);
}

function misplacedWindow({ span }: Expression, plan: LogicalPlan): PlanError {
  const message =
    "A window function can stand only in a select list. Compute it in a subquery, and use its column here.";
  return new PlanError(plan.kind === "Filter" ? "WINDOW_IN_FILTER" : "UNSUPPORTED_EXPR_FOR_OPERATOR", message, span);
}

export function misplacedGenerator({ fn, span }: Call, reason: "NESTED_IN_EXPRESSIONS" | "OUTSIDE_SELECT"): PlanError {
  const message = `${fn.name} makes rows, so it must be a whole column of a select list. Select it first, and use its column here.`;
  return new PlanError(`UNSUPPORTED_GENERATOR.${reason}`, message, span);
}

function checkCall(call: Call, plan: LogicalPlan): void {
  const { fn, span } = call;
  if (fn.window) {
    const message = `${fn.name} is a window function, so it needs a window: ${fn.name}(…) OVER (ORDER BY …).`;
    throw new PlanError("WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE", message, span);
  }
  if (fn.generator && plan.kind !== "Generate") throw misplacedGenerator(call, "OUTSIDE_SELECT");
  if (isGroupingFunction(call)) {
    throw new PlanError("UNSUPPORTED_GROUPING_EXPRESSION", `${fn.name} needs ROLLUP, CUBE or GROUPING SETS.`, span);
  }
  if (fn.nondeterministic && !ALLOWS_NONDETERMINISM.has(plan.kind)) {
    const message = `${fn.name} gives a new value each time, so it cannot stand in a ${plan.kind}. Compute it as a column first.`;
    throw new PlanError("INVALID_NON_DETERMINISTIC_EXPRESSIONS", message, span);
  }
}

function isAvailable({ id }: Attribute, plan: LogicalPlan): boolean {
  if (plan.kind === "LateralJoin" && outputSet(plan).has(id)) return true;
  return "child" in plan
    ? outputSet(plan.child).has(id)
    : plans.children(plan).some((child) => outputSet(child).has(id));
}

/** Checks that every part of an expression is of a kind that this operator can evaluate. */
export function checkPlacement(expression: Expression, plan: LogicalPlan): void {
  switch (expression.kind) {
    case "Attribute":
      if (!isAvailable(expression, plan)) throw missingColumn(expression, plan);
      return;
    case "AggregateCall":
      if (plan.kind === "Aggregate" || expressions.contains(expression, "OuterReference")) break;
      throw misplacedAggregate(expression, plan);
    case "WindowExpression":
      throw misplacedWindow(expression, plan);
    case "Call":
      checkCall(expression, plan);
      break;
    case "ScalarSubquery":
    case "InSubquery":
    case "Exists":
      checkSubqueryPlace(expression, plan);
      break;
    default:
  }
  for (const child of expressions.children(expression)) checkPlacement(child, plan);
}
