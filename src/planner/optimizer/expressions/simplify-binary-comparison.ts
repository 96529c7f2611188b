import { FALSE, isNotNull, not, TRUE } from "../../expressions/build.ts";
import { semanticEquals } from "../../expressions/canonical.ts";
import type { Comparison, Expression } from "../../expressions/expression.ts";
import { nullable } from "../../expressions/nullable.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { expressionRule } from "../rule.ts";
import { ExpressionSet } from "../support/expression-set.ts";
import { isFalse, isTrue } from "../support/literals.ts";

function isKnownNotNull(operand: Expression, plan: LogicalPlan): boolean {
  if (!nullable(operand)) return true;
  return plan.kind === "Filter" && new ExpressionSet(conjuncts(plan.condition)).has(isNotNull(operand));
}

const comparesWithItself = ({ left, right }: Comparison): boolean =>
  left.kind === right.kind && semanticEquals(left, right);
const isTruthValue = (operand: Expression): boolean => isTrue(operand) || isFalse(operand);

function simplify(node: Comparison, plan: LogicalPlan): Expression | undefined {
  const { operator, left, right } = node;
  if (comparesWithItself(node)) {
    if (operator === "<=>" || isKnownNotNull(left, plan)) return operator.includes("=") ? TRUE : FALSE;
  }
  const [operand, constant] = isTruthValue(right) ? [left, right] : [right, left];
  if (!isTruthValue(constant)) return undefined;
  const isPlainEquality = operator === "=" || (operator === "<=>" && !nullable(operand));
  return isPlainEquality ? (isTrue(constant) ? operand : not(operand)) : undefined;
}

/** `a = a` is true unless `a` is null, and `b = true` is `b`. */
export const simplifyBinaryComparison = expressionRule(
  "SimplifyBinaryComparison",
  { Comparison: (node) => comparesWithItself(node) || isTruthValue(node.left) || isTruthValue(node.right) },
  (expression, plan) => expressions.transformUp(expression, { Comparison: (node) => simplify(node, plan) }),
);
