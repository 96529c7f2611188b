import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import { filter } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, LogicalPlan } from "../../logical/plan.ts";
import { changedColumns, replaceAttributes } from "../../logical/rewrite-attributes.ts";
import type { UnresolvedHaving } from "../../logical/unresolved.ts";
import { withoutAliases } from "../expressions/resolve-expression.ts";
import type { Scope } from "../scope.ts";
import { resolveOverAggregate } from "./resolve-aggregate-functions.ts";
import { finishOverGroupingSets, keepOutput } from "./resolve-filter-and-sort.ts";
import { expandGroupingSets, groupingKeys } from "./resolve-grouping-analytics.ts";

/** Puts a HAVING clause's filter on a finished aggregate. */
type Having = (aggregated: LogicalPlan) => LogicalPlan;

const NO_HAVING: Having = (aggregated) => aggregated;

const callsGrouping = (condition: Expression): boolean =>
  expressions.collect(condition, "UnresolvedFunction").some(({ name }) => /^grouping(_id)?$/i.test(name));

/** Adds to the aggregate what the condition needs of it, and says how to filter and then drop those columns. */
export function planHaving(
  written: Aggregate,
  having: UnresolvedHaving | undefined,
  scope: Scope,
): readonly [Aggregate, Having] {
  const { context } = scope;
  if (!having) return [expandGroupingSets(written, context), NO_HAVING];
  // grouping() reads a column that only the expanded sets have.
  const plan = callsGrouping(having.condition) ? expandGroupingSets(written, context) : written;
  const plain = { ...plan, groupBy: groupingKeys(plan.groupBy).map(withoutAliases) };
  const [[condition = having.condition], { results }] = resolveOverAggregate([having.condition], plain, "input", scope);
  const extended = { ...plan, results };
  const apply: Having = (aggregated) => {
    // Grouping sets replace the key columns, and the condition follows.
    const renewed = changedColumns(output(extended), output(aggregated));
    const filtered = replaceAttributes({ ...filter(condition, aggregated), span: having.span }, renewed);
    return keepOutput(output(aggregated).slice(0, plan.results.length), finishOverGroupingSets(filtered, context));
  };
  return [expandGroupingSets(extended, context), apply];
}
