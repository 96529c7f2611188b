import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { sameName } from "../names/columns.ts";
import { resolveChild, type Scope } from "../scope.ts";

/** Resolves the input of a select list. Where its WHERE uses an alias of that list, the error says why it cannot. */
export function resolveInput(
  plan: { readonly child: LogicalPlan },
  selected: readonly Expression[],
  scope: Scope,
): LogicalPlan {
  try {
    return resolveChild(plan, scope);
  } catch (error) {
    if (
      !(error instanceof PlanError) ||
      !error.condition.startsWith("UNRESOLVED_COLUMN") ||
      plan.child.kind !== "Filter"
    )
      throw error;
    const name = expressions
      .collect(plan.child.condition, "UnresolvedAttribute")
      .find(({ span }) => span === error.span)
      ?.nameParts.join(".");
    const isAlias = (item: Expression): boolean =>
      item.kind === "UnresolvedAlias" && item.names.some((given) => sameName(given, name ?? ""));
    if (!selected.some(isAlias)) throw error;
    const message = `WHERE runs before the select list, so it cannot use the alias \`${name}\`. Repeat the expression, or filter in an outer query or in HAVING.`;
    throw new PlanError(error.condition, message, error.span);
  }
}
