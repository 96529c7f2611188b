import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { sameName } from "../names/columns.ts";
import { resolveChild, type Scope } from "../scope.ts";

const aliasesOf = (item: Expression): readonly string[] =>
  item.kind === "UnresolvedAlias" ? item.names : item.kind === "Alias" ? [item.name] : [];

/** Resolves a condition by `work`. Where it uses an alias that is computed only later, the error says so. */
export function beforeAliases<T>(
  condition: Expression,
  later: readonly Expression[],
  explain: (name: string) => string,
  work: () => T,
): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PlanError) || !error.span || !error.condition.startsWith("UNRESOLVED_COLUMN")) throw error;
    const name = expressions
      .collect(condition, "UnresolvedAttribute")
      .find(({ span }) => span === error.span)
      ?.nameParts.join(".");
    if (!name || !later.flatMap(aliasesOf).some((alias) => sameName(alias, name))) throw error;
    throw new PlanError(error.condition, explain(name), error.span);
  }
}

const inWhere = (name: string): string =>
  `WHERE runs before the select list, so it cannot use the alias \`${name}\`. Put this query in a subquery, and filter that.`;

/** Resolves the input of a select list. */
export function resolveInput(
  plan: { readonly child: LogicalPlan },
  selected: readonly Expression[],
  scope: Scope,
): LogicalPlan {
  if (plan.child.kind !== "Filter") return resolveChild(plan, scope);
  return beforeAliases(plan.child.condition, selected, inWhere, () => resolveChild(plan, scope));
}
