import type { Branch, CaseWhen, Expression, If } from "../../expressions/expression.ts";
import { foldable } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { innermostFirst } from "../rule.ts";
import { nullLike } from "../support/literals.ts";

const PUSHABLE_FUNCTIONS = new Set(
  `abs acos acosh asin asinh atan atanh bin cbrt ceil cos cosh cot csc degrees exp expm1 factorial floor hex ln log10
   log1p log2 radians rint sec signum sin sinh sqrt tan tanh upper lower ascii base64 bit_length chr length year month
   day dayofmonth dayofweek dayofyear weekday weekofyear quarter last_day array_distinct getarraystructfields
   startswith endswith contains like rlike atan2 pow power log hypot pmod & | ^ add_months date_add date_sub datediff
   find_in_set round bround`.split(/\s+/),
);

/** Only then does the expression shrink: all but one copy of the operator fold away. */
function hasMostlyConstantResults(node: Expression): node is If | CaseWhen {
  if (node.kind !== "If" && node.kind !== "CaseWhen") return false;
  const results =
    node.kind === "If"
      ? [node.whenTrue, node.whenFalse]
      : [...node.branches.map(([, then]) => then), node.otherwise ?? nullLike(node)];
  const constants = results.filter(foldable).length;
  return constants > 0 && constants >= results.length - 1;
}

function pushInto(node: Expression): Expression | undefined {
  const operands = expressions.children(node);
  const choice = operands.find(hasMostlyConstantResults);
  if (!choice || !operands.every((operand) => operand === choice || foldable(operand))) return undefined;
  const on = (result: Expression): Expression =>
    expressions.mapChildren(node, (child) => (child === choice ? result : child));
  if (choice.kind === "If") return { ...choice, whenTrue: on(choice.whenTrue), whenFalse: on(choice.whenFalse) };
  const branches = choice.branches.map(([when, then]): Branch => [when, on(then)]);
  return { ...choice, branches, otherwise: on(choice.otherwise ?? nullLike(choice)) };
}

/** `IF(c, 1, 2) = 1` becomes `IF(c, 1 = 1, 2 = 1)`, whose branches then fold. */
export const pushFoldableIntoBranches = innermostFirst("PushFoldableIntoBranches", {
  IsNull: pushInto,
  IsNotNull: pushInto,
  Cast: pushInto,
  GetStructField: pushInto,
  Comparison: pushInto,
  Arithmetic: pushInto,
  Call: (node) => (PUSHABLE_FUNCTIONS.has(node.fn.name) ? pushInto(node) : undefined),
});
