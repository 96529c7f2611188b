import type { PlanContext } from "../../context.ts";
import { cast, literal } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { AggregateCall, Expression } from "../../expressions/expression.ts";
import { aggregateCall, call } from "../../expressions/functions/index.ts";
import { expressions } from "../../expressions/tree.ts";
import { DOUBLE, decimal } from "../../types/data-type.ts";
import { expressionRule } from "../rule.ts";
import { integer } from "../support/literals.ts";

const LONG_DIGITS = 18;
const DOUBLE_DIGITS = 15;

/** `inWindow` puts the rewritten call back into its window, if it had one. */
function onUnscaledValues(
  node: Expression,
  inWindow: (call: AggregateCall) => Expression,
  context: PlanContext,
): Expression | undefined {
  const [input] = node.kind === "AggregateCall" ? node.args : [];
  const type = input && dataType(input);
  if (node.kind !== "AggregateCall" || !input || type?.kind !== "decimal") return undefined;
  const { precision, scale } = type;
  const name = node.fn.name.replace("try_", "");
  if (name !== "sum" && name !== "avg") return undefined;
  const plain = aggregateCall(name, [call("unscaledvalue", input)], context);
  const unscaled = inWindow({ ...node, fn: plain.fn, args: plain.args, mode: plain.mode });
  if (name === "sum" && precision + 10 <= LONG_DIGITS) {
    return call("makedecimal", unscaled, integer(precision + 10), integer(scale));
  }
  if (name !== "avg" || precision + 4 > DOUBLE_DIGITS) return undefined;
  const { mode } = plain;
  const mean: Expression = {
    kind: "Arithmetic",
    operator: "/",
    left: unscaled,
    right: literal(10 ** scale, DOUBLE),
    mode,
  };
  return cast(mean, decimal(precision + 4, scale + 4), mode);
}

/** Sums and averages narrow decimals as plain numbers, which is faster and has room to spare. */
export const decimalAggregates = expressionRule(
  "DecimalAggregates",
  { AggregateCall: ({ args }) => args.some((arg) => dataType(arg).kind === "decimal") },
  (expression, _, context) =>
    expressions.transformDown(expression, {
      WindowExpression: (node) => onUnscaledValues(node.call, (rewritten) => ({ ...node, call: rewritten }), context),
      AggregateCall: (node) => onUnscaledValues(node, (rewritten) => rewritten, context),
    }),
);
