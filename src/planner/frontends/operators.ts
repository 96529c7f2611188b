import type { EvalMode, Expression } from "../expressions/expression.ts";
import type { Span } from "../tree/node.ts";
import { callNamed, negated } from "./nodes.ts";

/** The node for a binary operator, as SQL spells it. Those without a kind of their own are calls. */
export function binaryOperation(
  operator: string,
  left: Expression,
  right: Expression,
  mode: EvalMode,
  span?: Span,
): Expression {
  switch (operator) {
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
      return { kind: "Arithmetic", operator, left, right, mode, span };
    case "DIV":
      return { kind: "Arithmetic", operator: "div", left, right, mode, span };
    case "=":
    case "<=>":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return { kind: "Comparison", operator, left, right, span };
    case "==":
    case "!<":
    case "!>":
      return {
        kind: "Comparison",
        operator: operator === "==" ? "=" : operator === "!<" ? ">=" : "<=",
        left,
        right,
        span,
      };
    case "!=":
    case "<>":
      return negated({ kind: "Comparison", operator: "=", left, right, span }, span);
    case "AND":
      return { kind: "And", left, right, span };
    case "OR":
      return { kind: "Or", left, right, span };
    default:
      return callNamed(operator === "||" ? "concat" : operator, [left, right], span);
  }
}
