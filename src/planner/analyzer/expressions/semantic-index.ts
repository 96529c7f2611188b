import { semanticKey } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { planKey } from "../../logical/canonical.ts";

/** NOT (a < b) means a >= b. */
const familyOf = ({ kind }: Expression): string => (kind === "Not" ? "Comparison" : kind);

/** Two subqueries that are written alike mean the same, though each has an id of its own. */
const keyOf = (expression: Expression): string =>
  expression.kind === "ScalarSubquery"
    ? `${planKey(expression.plan)}${expression.outer.map(semanticKey)}`
    : semanticKey(expression);

/**
 * Finds the first item whose expression means the same as a given one. A search meets every part of a long sum or
 * chain of ORs, so it keys only those that are of a kind which the index holds.
 */
export function semanticIndex<T>(
  items: readonly T[],
  expressionOf: (item: T) => Expression,
): (wanted: Expression) => T | undefined {
  const families = new Set(items.map((item) => familyOf(expressionOf(item))));
  const byKey = new Map(items.toReversed().map((item) => [keyOf(expressionOf(item)), item]));
  return (wanted) => (families.has(familyOf(wanted)) ? byKey.get(keyOf(wanted)) : undefined);
}

export function semanticSet(members: readonly Expression[]): (wanted: Expression) => boolean {
  const find = semanticIndex(members, (member) => member);
  return (wanted) => find(wanted) !== undefined;
}
