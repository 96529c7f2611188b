import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import type { Attribute, Expression, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute, unaliased } from "../../expressions/named.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { UnresolvedAttribute } from "../../expressions/unresolved.ts";
import { outputSet } from "../../logical/output.ts";
import type { Aggregate } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { resolveExpression } from "../expressions/resolve-expression.ts";
import { isOuterValue, withoutOuter } from "../expressions/resolve-subquery.ts";
import { nameColumn } from "../expressions/select-list.ts";
import { semanticIndex, semanticSet } from "../expressions/semantic-index.ts";
import { lookupIn } from "../names/columns.ts";
import type { Lookup, Scope } from "../scope.ts";

type Lifted = readonly [expressions: readonly Expression[], aggregate: Aggregate];

/** Replaces aggregate functions and grouping keys with columns of the aggregate, adding those that it lacks. */
export function liftIntoAggregate(list: readonly Expression[], plan: Aggregate, context: PlanContext): Lifted {
  const isKey = semanticSet(plan.groupBy);
  const selected = semanticIndex(plan.results, unaliased);
  const added = new Map<string, NamedExpression>();

  function columnFor(expression: Expression): Attribute | undefined {
    const known = selected(expression);
    if (known && deterministic(expression)) return toAttribute(known);
    if (expression.kind !== "AggregateCall" && !isKey(expression)) return undefined;
    const column = added.get(semanticKey(expression)) ?? nameColumn(expression, expression, context);
    added.set(semanticKey(expression), column);
    return toAttribute(column);
  }

  function lift(expression: Expression): Expression {
    const column = expression.kind === "SortOrder" ? undefined : columnFor(expression);
    if (column) return column;
    if (expression.kind === "WindowExpression") return expression;
    const lifted = expressions.mapChildren(expression, lift);
    if (!("outer" in lifted) || lifted === expression) return lifted;
    // The subquery itself must now read the aggregate's columns too.
    const inner = plans.transformExpressionsDown(lifted.plan, (value) => {
      const attribute = isOuterValue(value) && columnFor(withoutOuter(value));
      return attribute ? { kind: "OuterReference", attribute } : value;
    });
    return { ...lifted, plan: inner };
  }

  const lifted = list.map(lift);
  return [lifted, added.size > 0 ? { ...plan, results: [...plan.results, ...added.values()] } : plan];
}

/** The nodes that can be typed again once an operand has changed. */
const OPERATORS = new Set<Expression["kind"]>(["And", "Or", "Not", "Comparison", "Arithmetic", "In", "Cast"]);

/** Spark passes over a name that is ambiguous in the aggregate's input, and tries its output. */
function unlessAmbiguous(lookup: Lookup): Lookup {
  return (name) => {
    try {
      return lookup(name);
    } catch (error) {
      if (error instanceof PlanError) return undefined;
      throw error;
    }
  };
}

/**
 * Resolves a HAVING, filter or ORDER BY that stands on an aggregate. A name may mean a column of its input, but only
 * inside an aggregate function or a grouping key; where that reading fails, it means a column of the output.
 */
export function resolveOverAggregate(
  list: readonly Expression[],
  plan: Aggregate,
  prefer: "input" | "output",
  scope: Scope,
): Lifted {
  const { context } = scope;
  const inOutput = lookupIn([plan], context);
  const inInput = unlessAmbiguous(lookupIn([plan.child], context));
  const ruledOut = new Set<UnresolvedAttribute>();
  const tentative = new Map<Expression, UnresolvedAttribute>();
  const fromInput: Lookup = (name) => {
    const found = ruledOut.has(name) ? undefined : inInput(name);
    for (const column of found ? expressions.collect(found, "Attribute") : []) tentative.set(column, name);
    return found;
  };
  const [first, second] = prefer === "input" ? [fromInput, inOutput] : [inOutput, fromInput];
  const lookup: Lookup = (name) => first(name) ?? second(name);
  const names = { scope, inputs: [plan], lookup, correlate: lookup };

  let resolved = list.map((expression) => resolveExpression(expression, names));
  for (;;) {
    const lifted = liftIntoAggregate(resolved, plan, context);
    const failed = lifted[0]
      .flatMap((expression) => expressions.collect(expression, "Attribute"))
      .flatMap((column) => (outputSet(lifted[1]).has(column.id) ? [] : (tentative.get(column) ?? [])));
    if (failed.length === 0) return lifted;
    for (const name of failed) ruledOut.add(name);
    // The casts that the first reading needed stay in Spark's plan, so the second starts from its result.
    const reopen = (expression: Expression): Expression => {
      const name = tentative.get(expression);
      if (name && ruledOut.has(name)) return name;
      return OPERATORS.has(expression.kind) ? expressions.mapChildren(expression, reopen) : expression;
    };
    const reopened = resolved.map(reopen);
    const complete =
      reopened.flatMap((expression) => expressions.collect(expression, "UnresolvedAttribute")).length === failed.length;
    resolved = (complete ? reopened : list).map((expression) => resolveExpression(expression, names));
  }
}
