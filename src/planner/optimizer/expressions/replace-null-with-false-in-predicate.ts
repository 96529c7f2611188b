import { FALSE } from "../../expressions/build.ts";
import type { Branch, Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { memoize } from "../../tree/memoize.ts";
import type { Rewrite } from "../../tree/node.ts";
import { expressionRule } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { isNullLiteral, isTrue } from "../support/literals.ts";
import { unlessSame } from "../support/operators.ts";
import { isSubquery } from "../support/subqueries.ts";

const canNeverBeFalse = (test: Expression): boolean =>
  (test.kind === "In" && [test.child, ...test.list].some(isNullLiteral)) ||
  (test.kind === "InSet" && test.values.includes(null));

function nullAsFalse(node: Expression): Expression {
  switch (node.kind) {
    case "Literal":
      return node.value === null ? FALSE : node;
    case "Not":
      return canNeverBeFalse(node.child) ? FALSE : node;
    case "And":
    case "Or":
    case "If":
      return expressions.mapChildren(node, nullAsFalse);
    case "CaseWhen":
      return expressions.mapChildren(node.otherwise ? node : { ...node, otherwise: FALSE }, nullAsFalse);
    default:
      return node;
  }
}

const IN_CONDITIONS: Rewrite<Expression> = {
  Comparison: (node) =>
    node.operator === "<=>" && (isTrue(node.left) || isTrue(node.right))
      ? expressions.mapChildren(node, nullAsFalse)
      : undefined,
  Call: (node) =>
    isCallOf(node, "filter", "map_filter")
      ? expressions.mapChildren(node, (arg) =>
          arg.kind === "Lambda" ? unlessSame(arg, { ...arg, body: nullAsFalse(arg.body) }) : arg,
        )
      : undefined,
  If: (node) => unlessSame(node, { ...node, condition: nullAsFalse(node.condition) }),
  CaseWhen: (node) =>
    unlessSame(node, { ...node, branches: node.branches.map(([when, then]): Branch => [nullAsFalse(when), then]) }),
};

function hasTruthValue(node: Expression): boolean {
  if (node.kind === "Literal") return node.value === null || typeof node.value === "boolean";
  if (node.kind === "InSet" || (isSubquery(node) && mentionsTruthValue(node.plan))) return true;
  const operands =
    node.kind === "AggregateCall" && node.fn.canIgnoreNulls ? node.args.slice(0, 1) : expressions.children(node);
  return operands.some(hasTruthValue);
}

/** Spark skips a plan without a null or boolean constant, and so leaves a CASE there without its `ELSE false`. */
const mentionsTruthValue: (plan: LogicalPlan) => boolean = memoize(
  (plan) => plans.children(plan).some(mentionsTruthValue) || plans.expressionsOf(plan).some(hasTruthValue),
);

function replaceNulls(expression: Expression, plan: LogicalPlan): Expression {
  if (!mentionsTruthValue(plan)) return expression;
  const isPredicate = plan.kind === "Filter" || plan.kind === "Join";
  return isPredicate ? nullAsFalse(expression) : expressions.transformDown(expression, IN_CONDITIONS);
}

/** Where only "is it true?" is asked, null may as well be false, which simplifies further. */
export const replaceNullWithFalseInPredicate = expressionRule(
  "ReplaceNullWithFalseInPredicate",
  { Literal: isNullLiteral, InSet: canNeverBeFalse, CaseWhen: (node) => !node.otherwise },
  replaceNulls,
);
