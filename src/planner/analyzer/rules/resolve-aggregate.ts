import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import { aggregate, filter, project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, LogicalPlan } from "../../logical/plan.ts";
import { changedColumns, replaceAttributes } from "../../logical/rewrite-attributes.ts";
import type { UnresolvedAggregate, UnresolvedHaving } from "../../logical/unresolved.ts";
import { resolveInput } from "../checks/alias-too-early.ts";
import { checkAggregate } from "../checks/check-aggregate.ts";
import { hasWindow, operands } from "../expressions/kinds.ts";
import { withoutAliases } from "../expressions/resolve-expression.ts";
import { resolveSelectList, type SelectList } from "../expressions/select-list.ts";
import type { Scope } from "../scope.ts";
import { extractWindows } from "./extract-window-expressions.ts";
import { finish } from "./finish.ts";
import { pullOutGroupingKeys } from "./pull-out-nondeterministic.ts";
import { resolveOverAggregate } from "./resolve-aggregate-functions.ts";
import { finishOverGroupingSets, keepOutput, resolveFilter } from "./resolve-filter-and-sort.ts";
import { extractGenerators, splitGeneratorInputs } from "./resolve-generate.ts";
import { resolveGroupBy } from "./resolve-group-by.ts";
import { expandGroupingSets, groupingKeys } from "./resolve-grouping-analytics.ts";
import { completeProject, splitForLateralAliases } from "./resolve-lateral-column-aliases.ts";
import { extractTimeWindow } from "./time-windowing.ts";

/** Puts a HAVING clause's filter on a finished aggregate. */
type Having = (aggregated: LogicalPlan) => LogicalPlan;

const NO_HAVING: Having = (aggregated) => aggregated;

const aggregatesWindow = (expression: Expression): boolean =>
  expression.kind === "AggregateCall" ? hasWindow(expression) : operands(expression).some(aggregatesWindow);

const callsGrouping = (condition: Expression): boolean =>
  expressions.collect(condition, "UnresolvedFunction").some(({ name }) => /^grouping(_id)?$/i.test(name));

/** Adds to the aggregate what the condition needs of it, and says how to filter and then drop those columns. */
function planHaving(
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
    return finish(extractGenerators(project(projectList, aggregated), list));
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
    // Where HAVING was meant as WHERE, the missing GROUP BY is the mistake to report.
    if (having && plan.groupBy.length === 0) checkAggregate(plan);
    const [expanded, applyHaving] = planHaving(plan, having, scope);
    return applyHaving(done(expanded));
  }
  const expanded = expandGroupingSets(plan, context);
  const below = (results: Aggregate["results"]): LogicalPlan => {
    const [inner, applyHaving] = planHaving({ ...expanded, results }, having, scope);
    return applyHaving(done(inner));
  };
  if (expanded.results.some(aggregatesWindow)) {
    throw new PlanError(
      "WINDOW_IN_AGGREGATE",
      "An aggregate cannot take a window function. Compute the window in a subquery first.",
      plan.span,
    );
  }
  return extractWindows(expanded.results, below, context);
}

export function resolveAggregate(
  written: Aggregate | UnresolvedAggregate,
  scope: Scope,
  having?: UnresolvedHaving,
): LogicalPlan {
  const ordinal = written.groupBy.find(({ kind }) => kind === "UnresolvedOrdinal");
  if (ordinal && written.results.some(({ kind }) => kind === "Star")) {
    throw new PlanError(
      "STAR_GROUP_BY_POS",
      "GROUP BY cannot count positions in a select list with a star. Name the columns.",
      ordinal.span,
    );
  }
  const plan = extractTimeWindow({ ...written, child: resolveInput(written, written.results, scope) }, scope);
  const { child } = plan;
  const list = resolveSelectList(plan.results, child, scope);
  const groupBy = resolveGroupBy(plan.groupBy, list, child, scope);
  return completeAggregate({ ...aggregate(groupBy, list.columns, child), span: plan.span }, list, scope, having);
}

export function resolveHaving(plan: UnresolvedHaving, scope: Scope): LogicalPlan {
  if (plan.child.kind === "UnresolvedAggregate") return resolveAggregate(plan.child, scope, plan);
  return resolveFilter({ ...plan, kind: "Filter" }, scope);
}
