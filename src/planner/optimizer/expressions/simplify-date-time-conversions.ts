import { semanticEquals } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { innermostFirst } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";

/** The value that `node` converts, if it is a call of `name` with this pattern. */
const convertedBy = (name: string, pattern: Expression, node: Expression | undefined): Expression | undefined =>
  isCallOf(node, name) && node.args[1] && semanticEquals(node.args[1], pattern) ? node.args[0] : undefined;

/** Formatting, parsing and formatting again by one pattern is formatting once, and the same goes for parsing. */
export const simplifyDateTimeConversions = innermostFirst("SimplifyDateTimeConversions", {
  Call(node) {
    const [operand, pattern] = node.args;
    if (!pattern || !isCallOf(node, "date_format", "gettimestamp")) return undefined;
    const { name } = node.fn;
    const first = convertedBy(name === "date_format" ? "gettimestamp" : "date_format", pattern, operand);
    return convertedBy(name, pattern, first) && first;
  },
});
