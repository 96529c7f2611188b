import { limitExceeded } from "../errors.ts";
import type { Expression } from "../expressions/expression.ts";
import { expressions } from "../expressions/tree.ts";
import { memoize } from "../tree/memoize.ts";
import type { Span } from "../tree/node.ts";

/** Brackets, prefix operators and blocks inside one another. */
export const MAX_NESTING = 200;

/** Operators, joins or set operations in a row, each of which makes the tree one level deeper. */
export const MAX_CHAIN = 1000;

/** What a PySpark or Scala script may do before it is stopped. */
export const MAX_STEPS = 1_000_000;
export const MAX_CALL_DEPTH = 50;
export const MAX_DATAFRAMES = 3000;

/** Items in a list, characters in a string, and nodes in an expression. */
const MAX_VALUE_SIZE = 200_000;

export function checkSize(size: number, unit: string, span?: Span): void {
  if (size > MAX_VALUE_SIZE) throw limitExceeded(MAX_VALUE_SIZE, unit, span);
}

const sizeOf: (expression: Expression) => number = memoize((expression) =>
  expressions.children(expression).reduce((size, child) => size + sizeOf(child), 1),
);

/** For an expression that repeats an operand, and so can double at each level of a short text. */
export function bounded(expression: Expression): Expression {
  checkSize(sizeOf(expression), "nodes in an expression", expression.span);
  return expression;
}
