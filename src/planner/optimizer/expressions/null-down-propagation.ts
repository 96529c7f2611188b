import { isNotNull, isNull } from "../../expressions/build.ts";
import type { Expression } from "../../expressions/expression.ts";
import { allOf, anyOf } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { outermostFirst } from "../rule.ts";

/** The operands of an expression that is null exactly when one of them is. */
function operandsDeciding(node: Expression): readonly Expression[] {
  const isInequality = node.kind === "Comparison" && node.operator !== "=" && node.operator !== "<=>";
  return node.kind === "Not" || (isInequality && deterministic(node)) ? expressions.children(node) : [];
}

/** `(a > b) IS NULL` is `a IS NULL OR b IS NULL`, which a scan can test. */
export const nullDownPropagation = outermostFirst("NullDownPropagation", {
  IsNull: ({ child }) => anyOf(operandsDeciding(child).map(isNull)),
  IsNotNull: ({ child }) => allOf(operandsDeciding(child).map(isNotNull)),
});
