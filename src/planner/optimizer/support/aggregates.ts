import type { PlanContext } from "../../context.ts";
import { alias, literal } from "../../expressions/build.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { AggregateCall, Expression, Literal, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute, unaliased } from "../../expressions/named.ts";
import { printExpression } from "../../expressions/print.ts";
import { foldable } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Aggregate } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { memoize } from "../../tree/memoize.ts";
import { mapNamed, replaceOutermost } from "./aliases.ts";
import { hasAggregate } from "./expression-kinds.ts";
import { ExpressionSet } from "./expression-set.ts";
import { distinctBy } from "./lists.ts";

const DUPLICATE_AGNOSTIC = new Set(["max", "min", "bit_and", "bit_or", "collect_set", "first", "last"]);

/** Gives the same result however often a row is repeated. */
export const ignoresDuplicates = ({ fn, distinct }: AggregateCall): boolean =>
  distinct || DUPLICATE_AGNOSTIC.has(fn.name);

const callsIn = memoize((results: readonly Expression[]): readonly AggregateCall[] =>
  results.flatMap((result) => expressions.collect(result, "AggregateCall")),
);

export const aggregateCallsOf = ({ results }: Aggregate): readonly AggregateCall[] => callsIn(results);

/** Only removes duplicates, as DISTINCT does. */
export function onlyGroups({ groupBy, results }: Aggregate): boolean {
  if (groupBy.length === 0 || results.some(hasAggregate)) return false;
  const keys = new ExpressionSet(groupBy);
  return results.map(unaliased).every((result) => keys.has(result) || foldable(result));
}

/** Rewrites the aggregate calls of one operator. */
export const mapAggregateCalls = (plan: Aggregate, map: (call: AggregateCall) => Expression | undefined): Aggregate =>
  plans.mapExpressions(plan, (expression) => expressions.transformUp(expression, { AggregateCall: map }));

export const resultForNoRows = (node: AggregateCall): Literal => literal(node.fn.emptyResult ?? null, dataType(node));

/** An aggregate that gives only its keys and bare aggregate calls, and the list that computes the results from those. */
export function splitAggregate(plan: Aggregate, context: PlanContext): [readonly NamedExpression[], Aggregate] {
  const columns = new Map<string, NamedExpression>();
  for (const key of plan.groupBy) {
    columns.set(semanticKey(key), key.kind === "Attribute" ? key : alias(key, printExpression(key), context.nextId()));
  }
  for (const each of distinctBy(aggregateCallsOf(plan), semanticKey)) {
    columns.set(semanticKey(each), alias(each, "_aggregateexpression", each.resultId));
  }
  const asColumn = (node: Expression): Expression | undefined => {
    const named = foldable(node) ? undefined : columns.get(semanticKey(node));
    return named && toAttribute(named);
  };
  return [
    mapNamed(plan.results, (result) => replaceOutermost(result, asColumn)),
    { ...plan, results: [...columns.values()] },
  ];
}
