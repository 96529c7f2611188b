import { PlanError } from "../../errors.ts";
import { attribute } from "../../expressions/build.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import { dataType, foldable } from "../../expressions/properties.ts";
import type { GlobalLimit, LocalLimit, LogicalPlan, Offset } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { UnresolvedScript } from "../../logical/unresolved.ts";
import { STRING } from "../../types/data-type.ts";
import { typeName } from "../../types/type-names.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";

/** An operator that needs nothing beyond its children and expressions resolved. */
export function resolveOtherOperator(plan: LogicalPlan, scope: Scope): LogicalPlan {
  const withChildren = plans.mapChildren(plan, (child) => scope.resolve(child, scope));
  if (plan.kind === "SubqueryAlias") return withChildren;
  const names = namesOf(plans.children(withChildren), scope);
  return finish(plans.mapExpressions(withChildren, (expression) => resolveExpression(expression, names)));
}

export function resolveLimit(plan: GlobalLimit | LocalLimit | Offset, scope: Scope): LogicalPlan {
  const child = resolveChild(plan, scope);
  const count = resolveExpression(plan.count, namesOf([child], scope));
  const invalid = (reason: string, problem: string): PlanError =>
    new PlanError(
      `INVALID_LIMIT_LIKE_EXPRESSION.${reason}`,
      `${plan.kind === "Offset" ? "OFFSET" : "LIMIT"} ${problem}.`,
      plan.count.span ?? plan.span,
    );
  if (!foldable(count)) throw invalid("IS_UNFOLDABLE", "must be a constant");
  if (dataType(count).kind !== "int")
    throw invalid("DATA_TYPE", `must be an int, and this is ${typeName(dataType(count))}`);
  const rows = evaluate(count);
  if (rows === null) throw invalid("IS_NULL", "cannot be null");
  if (Number(rows) < 0) throw invalid("IS_NEGATIVE", "cannot be negative");
  return { ...plan, count, child };
}

const KEY_AND_VALUE = ["key", "value"].map((name) => ({ name, type: STRING }));

export function resolveScript(plan: UnresolvedScript, scope: Scope): LogicalPlan {
  const { script, columns, span } = plan;
  const child = resolveChild(plan, scope);
  const output = (columns ?? KEY_AND_VALUE).map(({ name, type }) => attribute(name, scope.context.nextId(), type));
  return { kind: "ScriptTransformation", script, output, schemaless: !columns, child, span };
}
