import { FALSE } from "../../expressions/build.ts";
import type { Branch, Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Rewrite } from "../../tree/node.ts";
import { mapExpressionsWith, rule } from "../rule.ts";
import { isNullLiteral, isTrue } from "../support/literals.ts";
import { unlessSame } from "../support/operators.ts";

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
    case "CaseWhen":
      return expressions.mapChildren(node, nullAsFalse);
    default:
      return node;
  }
}

const IN_CONDITIONS: Rewrite<Expression> = {
  Comparison: (node) =>
    node.operator === "<=>" && (isTrue(node.left) || isTrue(node.right))
      ? expressions.mapChildren(node, nullAsFalse)
      : undefined,
  If: (node) => unlessSame(node, { ...node, condition: nullAsFalse(node.condition) }),
  CaseWhen: (node) =>
    unlessSame(node, { ...node, branches: node.branches.map(([when, then]): Branch => [nullAsFalse(when), then]) }),
};

/** Where only "is it true?" is asked, null may as well be false, which simplifies further. */
export const replaceNullWithFalseInPredicate = rule("ReplaceNullWithFalseInPredicate", (root) =>
  mapExpressionsWith(root, ["Literal", "InSet"], (expression, plan) =>
    plan.kind === "Filter" || plan.kind === "Join"
      ? nullAsFalse(expression)
      : expressions.transformDown(expression, IN_CONDITIONS),
  ),
);
