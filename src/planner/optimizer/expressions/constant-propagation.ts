import type { Attribute, Expression, Literal } from "../../expressions/expression.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { expressions } from "../../expressions/tree.ts";
import { sameTree } from "../../tree/equality.ts";
import { memoize } from "../../tree/memoize.ts";
import { expressionRule } from "../rule.ts";
import { substitute } from "../support/aliases.ts";

interface Binding {
  readonly column: Attribute;
  readonly value: Literal;
  readonly source: Expression;
}

function bindingOf(source: Expression): Binding[] {
  if (source.kind !== "Comparison" || (source.operator !== "=" && source.operator !== "<=>")) return [];
  const [column, value] = source.left.kind === "Literal" ? [source.right, source.left] : [source.left, source.right];
  return column.kind === "Attribute" && value.kind === "Literal" ? [{ column, value, source }] : [];
}

/** Under NOT, null and false differ, so a nullable column cannot be replaced there. */
function propagate(condition: Expression, nullIsFalse: boolean): Expression {
  if (condition.kind === "Not") return expressions.mapChildren(condition, (child) => propagate(child, false));
  if (condition.kind === "Or") return expressions.mapChildren(condition, (child) => propagate(child, nullIsFalse));
  if (condition.kind !== "And") return condition;
  const inParts = (node: Expression): Expression =>
    node.kind === "And" ? expressions.mapChildren(node, inParts) : propagate(node, nullIsFalse);
  const found = conjuncts(condition)
    .flatMap(bindingOf)
    .filter(({ column }) => nullIsFalse || !column.nullable);
  if (found.length === 0) return inParts(condition);
  const bindings = new Map(found.map((binding) => [binding.column.id, binding]));
  const values = new Map([...bindings].map(([id, { value }]) => [id, value]));
  const isSource = (node: Expression): boolean =>
    bindingOf(node).some(({ column }) => sameTree(bindings.get(column.id)?.source, node));
  return expressions.transformDown(inParts(condition), {
    Comparison: (node) => (isSource(node) ? undefined : substitute(node, values)),
  });
}

const propagated = memoize((condition: Expression) => propagate(condition, true));

/** Where a filter says `a = 5`, the other comparisons of the same AND can use 5 for `a`. */
export const constantPropagation = expressionRule(
  "ConstantPropagation",
  { Comparison: (node) => bindingOf(node).length > 0 },
  (expression, plan) => (plan.kind === "Filter" ? propagated(expression) : expression),
);
