import { PlanError } from "../../errors.ts";
import { aggregate, filter, project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, LogicalPlan } from "../../logical/plan.ts";
import { changedColumns, replaceAttributes } from "../../logical/rewrite-attributes.ts";
import type { UnresolvedAggregate, UnresolvedHaving } from "../../logical/unresolved.ts";
import { hasWindow } from "../expressions/kinds.ts";
import { resolveSelectList, type SelectList } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { extractWindows } from "./extract-window-expressions.ts";
import { finish } from "./finish.ts";
import { pullOutGroupingKeys } from "./pull-out-nondeterministic.ts";
import { resolveOverAggregate } from "./resolve-aggregate-functions.ts";
import { finishOverGroupingSets, keepOutput, resolveFilter } from "./resolve-filter-and-sort.ts";
import { extractGenerators, splitGeneratorInputs } from "./resolve-generate.ts";
import { resolveGroupBy } from "./resolve-group-by.ts";
import { expandGroupingSets, groupingKeys } from "./resolve-grouping-analytics.ts";
import { completeProject, splitForLateralAliases } from "./resolve-lateral-column-aliases.ts";

/** Puts a HAVING clause's filter on a finished aggregate. */
type Having = (aggregated: LogicalPlan) => LogicalPlan;

const NO_HAVING: Having = (aggregated) => aggregated;

/** Adds to the aggregate what the condition needs of it, and says how to filter and then drop those columns. */
function planHaving(plan: Aggregate, having: UnresolvedHaving | undefined, scope: Scope): readonly [Aggregate, Having] {
  if (!having) return [expandGroupingSets(plan, scope.context), NO_HAVING];
  const plain = { ...plan, groupBy: groupingKeys(plan.groupBy) };
  const [[condition = having.condition], { results }] = resolveOverAggregate([having.condition], plain, "input", scope);
  const expanded = expandGroupingSets({ ...plan, results }, scope.context);
  const apply: Having = (aggregated) => {
    const written = { ...filter(condition, aggregated), span: having.span };
    // Grouping sets replace the key columns, and the condition follows.
    const renewed = changedColumns(output({ ...plan, results }), output(aggregated));
    const filtered = finishOverGroupingSets(replaceAttributes(written, renewed), scope.context);
    return keepOutput(output(aggregated).slice(0, plan.results.length), filtered);
  };
  return [expanded, apply];
}

/** Takes out of an Aggregate what it cannot do itself: grouping sets, lateral aliases, generators and windows. */
export function completeAggregate(
  plan: Aggregate,
  list: SelectList,
  scope: Scope,
  having?: UnresolvedHaving,
): LogicalPlan {
  const { context } = scope;
  const done = (node: Aggregate): LogicalPlan => finish(pullOutGroupingKeys(node, context));

  if (list.generators.size > 0) {
    const [inner, projectList] = splitGeneratorInputs(plan, context);
    const aggregated = completeAggregate(inner, { ...list, generators: new Map() }, scope, having);
    return finish(extractGenerators(project(projectList, aggregated), list, context));
  }
  const windowed = plan.results.some(hasWindow);
  if (list.lateral.size > 0) {
    if (windowed && having) {
      const message = "A select list with both a window and HAVING cannot reuse its own aliases. Write them out.";
      throw new PlanError(
        "UNSUPPORTED_FEATURE.LATERAL_COLUMN_ALIAS_IN_AGGREGATE_WITH_WINDOW_AND_HAVING",
        message,
        plan.span,
      );
    }
    const [expanded, applyHaving] = planHaving(plan, having, scope);
    const [inner, projectList] = splitForLateralAliases(expanded, list.lateral, context);
    return applyHaving(completeProject(project(projectList, done(inner)), list, context));
  }
  if (!windowed) {
    const [expanded, applyHaving] = planHaving(plan, having, scope);
    return applyHaving(done(expanded));
  }
  const expanded = expandGroupingSets(plan, context);
  const below = (results: Aggregate["results"]): LogicalPlan => {
    const [inner, applyHaving] = planHaving({ ...expanded, results }, having, scope);
    return applyHaving(done(inner));
  };
  return extractWindows(expanded.results, below, context);
}

export function resolveAggregate(
  plan: Aggregate | UnresolvedAggregate,
  scope: Scope,
  having?: UnresolvedHaving,
): LogicalPlan {
  const child = resolveChild(plan, scope);
  const list = resolveSelectList(plan.results, child, scope);
  const groupBy = resolveGroupBy(plan.groupBy, list, child, scope);
  return completeAggregate({ ...aggregate(groupBy, list.columns, child), span: plan.span }, list, scope, having);
}

export function resolveHaving(plan: UnresolvedHaving, scope: Scope): LogicalPlan {
  if (plan.child.kind === "UnresolvedAggregate") return resolveAggregate(plan.child, scope, plan);
  return resolveFilter({ ...plan, kind: "Filter" }, scope);
}
