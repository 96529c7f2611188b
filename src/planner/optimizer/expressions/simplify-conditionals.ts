import { and, compare, not, or, TRUE } from "../../expressions/build.ts";
import { semanticEquals } from "../../expressions/canonical.ts";
import type { CaseWhen, Expression, If } from "../../expressions/expression.ts";
import { nullable } from "../../expressions/nullable.ts";
import { deterministic } from "../../expressions/properties.ts";
import { outermostFirst } from "../rule.ts";
import { isFalse, isNullLiteral, isTrue, NULL_BOOLEAN, nullLike } from "../support/literals.ts";
import { unlessSame } from "../support/operators.ts";

const neverHolds = (condition: Expression): boolean => isFalse(condition) || isNullLiteral(condition);

/** Choosing between true and false is the condition itself, with null counted as false. */
function asPredicate(
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression | undefined,
): Expression | undefined {
  const holds = (): Expression => (nullable(condition) ? compare("<=>", condition, TRUE) : condition);
  if (isTrue(whenTrue) && isFalse(whenFalse)) return holds();
  return isFalse(whenTrue) && isTrue(whenFalse) ? not(holds()) : undefined;
}

function simplifyIf({ condition, whenTrue, whenFalse }: If): Expression | undefined {
  if (isTrue(condition)) return whenTrue;
  if (neverHolds(condition)) return whenFalse;
  const predicate = asPredicate(condition, whenTrue, whenFalse);
  if (predicate) return predicate;
  if (deterministic(condition) && semanticEquals(whenTrue, whenFalse)) return whenTrue;
  if (nullable(condition) || isNullLiteral(whenTrue) === isNullLiteral(whenFalse)) return undefined;
  const [isNullWhen, isOtherWhen, other] = isNullLiteral(whenTrue)
    ? [condition, not(condition), whenFalse]
    : [not(condition), condition, whenTrue];
  if (isFalse(other)) return and(isNullWhen, NULL_BOOLEAN);
  return isTrue(other) ? or(isOtherWhen, NULL_BOOLEAN) : undefined;
}

function simplifyCase(node: CaseWhen): Expression | undefined {
  const [first, second] = node.branches;
  const predicate = first && !second ? asPredicate(...first, node.otherwise) : undefined;
  if (predicate) return predicate;
  const otherwise = node.otherwise ?? nullLike(node);
  const branches = node.branches.filter(([when]) => !neverHolds(when));
  if (branches.length === 0) return otherwise;
  if (branches.length < node.branches.length) return { ...node, branches };
  const certain = branches.findIndex(([when]) => isTrue(when));
  if (certain === 0) return first?.[1];
  if (certain > 0) return unlessSame(node, { ...node, branches: branches.slice(0, certain + 1), otherwise: undefined });
  if (branches.every(([when, then]) => deterministic(when) && semanticEquals(then, otherwise))) return otherwise;
  return isNullLiteral(node.otherwise) ? { ...node, otherwise: undefined } : undefined;
}

/** Drops the branches of IF and CASE that no row can take, and the choice itself where it makes no difference. */
export const simplifyConditionals = outermostFirst("SimplifyConditionals", { If: simplifyIf, CaseWhen: simplifyCase });
