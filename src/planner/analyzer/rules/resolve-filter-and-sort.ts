import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import type { Attribute, Expression, SortOrder } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Filter, LogicalPlan, RepartitionByExpression, Sort } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { checkPartitionCount } from "../checks/check-operator.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import { addMissingColumns, lookupBelow } from "../names/missing-columns.ts";
import type { Lookup } from "../scope.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";
import { pullOutKeys } from "./pull-out-nondeterministic.ts";
import { liftIntoAggregate, resolveOverAggregate } from "./resolve-aggregate-functions.ts";
import { isAll } from "./resolve-group-by.ts";
import { replaceGroupingFunctionsOver } from "./resolve-grouping-analytics.ts";

/** The operators that may read more than their child selects. */
type Reader = Filter | Sort | RepartitionByExpression;

/** Drops the columns that were added for the sake of an operator. */
export const keepOutput = (columns: readonly Attribute[], plan: LogicalPlan): LogicalPlan =>
  output(plan).length > columns.length ? project(columns, plan) : plan;

function withExpressions<P extends Reader>(plan: P, list: readonly Expression[], child: LogicalPlan): P {
  let index = 0;
  return { ...plans.mapExpressions(plan, (old) => list[index++] ?? old), child };
}

/** Finishes an operator that may call grouping() or read columns that its child dropped. */
export function finishOverGroupingSets(plan: Reader, context: PlanContext): LogicalPlan {
  const written = plans.expressionsOf(plan);
  const replaced = replaceGroupingFunctionsOver(written, plan.child, context);
  const [list, lifted] =
    replaced !== written && plan.child.kind === "Aggregate"
      ? liftIntoAggregate(replaced, plan.child, context)
      : [replaced, plan.child];
  const complete = withExpressions(plan, list, addMissingColumns(list, lifted));
  return keepOutput(output(plan.child), complete.kind === "Filter" ? finish(complete) : pullOutKeys(complete, context));
}

const isAmbiguity = (error: unknown): error is PlanError =>
  error instanceof PlanError && error.condition === "AMBIGUOUS_REFERENCE";

/** In ORDER BY, a name that the select list has twice means the table's column. */
function unlessAmbiguous(lookup: Lookup, fallback: Lookup): Lookup {
  return (name) => {
    try {
      return lookup(name);
    } catch (error) {
      const found = isAmbiguity(error) && fallback(name);
      if (!found) throw error;
      return found;
    }
  };
}

/** `plan.child` is resolved. */
export function resolveReader(plan: Reader, scope: Scope): LogicalPlan {
  const { child } = plan;
  const written = plans.expressionsOf(plan);
  const having = plan.kind === "Sort" && child.kind === "Filter" ? child : undefined;
  const below = having?.child ?? child;
  if (below.kind === "Aggregate" && plan.kind !== "RepartitionByExpression") {
    const [list, aggregate] = resolveOverAggregate(written, below, "output", scope);
    const input = aggregate === below ? below : finish(aggregate);
    const lifted = withExpressions(plan, list, having ? { ...having, child: input } : input);
    return keepOutput(output(child), finishOverGroupingSets(lifted, scope.context));
  }
  const fallback = lookupBelow(child, scope.context);
  const selected = namesOf([child], scope, fallback);
  const names = plan.kind === "Sort" ? { ...selected, lookup: unlessAmbiguous(selected.lookup, fallback) } : selected;
  return finishOverGroupingSets(
    plans.mapExpressions(plan, (value) => resolveExpression(value, names)),
    scope.context,
  );
}

export const resolveFilter = (plan: Filter, scope: Scope): LogicalPlan =>
  resolveReader({ ...plan, child: resolveChild(plan, scope) }, scope);

export function resolveRepartition(plan: RepartitionByExpression, scope: Scope): LogicalPlan {
  checkPartitionCount(plan);
  return resolveReader({ ...plan, child: resolveChild(plan, scope) }, scope);
}

function byPosition(order: SortOrder, columns: readonly Attribute[]): SortOrder {
  return expressions.mapChildren(order, (key) => {
    if (key.kind !== "UnresolvedOrdinal") return key;
    const column = columns[key.position - 1];
    if (column) return column;
    const message = `ORDER BY ${key.position} means column ${key.position} of the select list, which has ${columns.length}.`;
    throw new PlanError("ORDER_BY_POS_OUT_OF_RANGE", message, key.span);
  });
}

export function resolveSort(plan: Sort, scope: Scope): LogicalPlan {
  const child = resolveChild(plan, scope);
  const columns = output(child);
  const keys = plan.order.map((order) => order.child);
  const order = isAll(keys, namesOf([child], scope))
    ? plan.order.flatMap((all) => columns.map((column) => ({ ...all, child: column })))
    : plan.order.map((written) => byPosition(written, columns));
  try {
    return resolveReader({ ...plan, order, child }, scope);
  } catch (error) {
    // In ORDER BY, Spark reports an ambiguous name as one that it cannot find.
    if (!isAmbiguity(error)) throw error;
    throw new PlanError("UNRESOLVED_COLUMN.WITH_SUGGESTION", error.message, error.span, error.suggestions);
  }
}
