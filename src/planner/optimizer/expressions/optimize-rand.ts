import { FALSE, TRUE } from "../../expressions/build.ts";
import { outermostFirst } from "../rule.ts";
import { mirrored } from "../support/comparisons.ts";
import { isCallOf } from "../support/expression-kinds.ts";

/** `rand()` is at least 0 and below 1, which settles a comparison with anything outside that range. */
export const optimizeRand = outermostFirst("OptimizeRand", {
  Comparison(node) {
    const { operator, left, right } = node.left.kind === "Literal" ? mirrored(node) : node;
    if (!isCallOf(left, "rand") || right.kind !== "Literal" || typeof right.value !== "number") return undefined;
    if (operator === "=" || operator === "<=>") return undefined;
    const asksAbove = operator.startsWith(">");
    if (right.value >= 1) return asksAbove ? FALSE : TRUE;
    const allAbove = right.value < 0 || (right.value === 0 && (operator === ">=" || operator === "<"));
    return allAbove ? (asksAbove ? TRUE : FALSE) : undefined;
  },
});
