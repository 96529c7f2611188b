import type { Call, Expression } from "../../expressions/expression.ts";
import { foldable } from "../../expressions/properties.ts";
import { SUBQUERY_KINDS } from "../../expressions/subquery.ts";
import { expressions } from "../../expressions/tree.ts";

export const isCallOf = (expression: Expression | undefined, ...names: string[]): expression is Call & Named =>
  expression?.kind === "Call" && names.includes(expression.fn.name);

/** Keeps a failed `isCallOf` from convincing the compiler that the expression is no call at all. */
type Named = { readonly fn: { readonly name: string }; readonly matched: true };

/** Reads a part of a struct, array or map. */
export const isExtraction = (expression: Expression): boolean =>
  expression.kind === "GetStructField" || isCallOf(expression, "getarrayitem", "getmapvalue", "getarraystructfields");

export const isPythonUdf = (expression: Expression): boolean =>
  expression.kind === "Udf" && expression.runtime !== "scala";

export const hasPythonUdf = (expression: Expression): boolean =>
  expressions.collect(expression, "Udf").some(isPythonUdf);

export const hasAggregate: (expression: Expression) => boolean = expressions.containing("AggregateCall");

/** Evaluates only some of its operands, depending on the others. */
export const isConditional = (expression: Expression): boolean =>
  expression.kind === "If" ||
  expression.kind === "CaseWhen" ||
  expression.kind === "Coalesce" ||
  isCallOf(expression, "nanvl");

/** Whether the optimizer could compute it from a row, with no subquery to run or Python worker to ask. */
export const isEvaluable = (expression: Expression): boolean =>
  !expressions.contains(expression, ...SUBQUERY_KINDS, "OuterReference", "AggregateCall", "WindowExpression") &&
  !hasPythonUdf(expression);

/** Costs so little that computing it twice is better than keeping an operator to compute it once. */
export function isCheap(expression: Expression): boolean {
  if (expression.kind === "Attribute" || expression.kind === "OuterReference" || foldable(expression)) return true;
  const passesThrough = expression.kind === "Alias" || isExtraction(expression) || isPythonUdf(expression);
  return passesThrough && expressions.children(expression).every(isCheap);
}
