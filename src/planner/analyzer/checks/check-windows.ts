import { PlanError } from "../../errors.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression, WindowExpression, WindowFrame } from "../../expressions/expression.ts";
import { dataType, foldable } from "../../expressions/properties.ts";
import { isOrderable } from "../../types/type-properties.ts";

const BOUNDARY_POSITIONS = { unboundedPreceding: -Infinity, currentRow: 0, unboundedFollowing: Infinity };
const ORDERED_BY_DISTANCE = /int|float|double|decimal|date|timestamp/i;

const position = (bound: Expression): number =>
  bound.kind === "FrameBoundary" ? BOUNDARY_POSITIONS[bound.boundary] : Number(evaluate(bound));

function checkFrame({ unit, lower, upper }: WindowFrame, { orderBy, span }: WindowExpression): void {
  const mismatch = (reason: string, message: string): PlanError =>
    new PlanError(`DATATYPE_MISMATCH.${reason}`, message, span);
  const offsets = [lower, upper].filter(({ kind }) => kind !== "FrameBoundary");
  if (!offsets.every((offset) => foldable(offset))) {
    throw mismatch("SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE", "The ends of a window frame must be constants.");
  }
  if (unit === "rows" && offsets.some((offset) => dataType(offset).kind !== "int")) {
    throw mismatch(
      "SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE",
      "ROWS counts rows, so its ends are whole numbers. For a span of values, use RANGE.",
    );
  }
  const [from, to] = [position(lower), position(upper)];
  if (from === Infinity || to === -Infinity || (offsets.length === 2 && from > to)) {
    throw mismatch("SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON", "This window frame ends before it starts.");
  }
  if (unit === "rows" || (from === -Infinity && to === Infinity)) return;
  const [order, ...others] = orderBy;
  if (!order)
    throw mismatch("RANGE_FRAME_WITHOUT_ORDER", "A RANGE frame measures along an order, so its window needs ORDER BY.");
  if (offsets.length === 0) return;
  if (others.length > 0)
    throw mismatch("RANGE_FRAME_MULTI_ORDER", "A RANGE frame with an offset needs exactly one ORDER BY key.");
  const key = dataType(order.child).kind;
  const fits = (offset: Expression): boolean => {
    const { kind } = dataType(offset);
    const isInterval = /interval/i.test(kind);
    if (key === "date") return isInterval || kind === "int";
    return isInterval === /timestamp|interval/i.test(key);
  };
  if (!ORDERED_BY_DISTANCE.test(key) || !offsets.every(fits)) {
    throw mismatch(
      "RANGE_FRAME_INVALID_TYPE",
      `This RANGE frame's offset cannot be added to its ORDER BY key, which is ${key}.`,
    );
  }
}

export function checkWindow(window: WindowExpression): void {
  const { call, orderBy, frame, span } = window;
  if (call.kind === "AggregateCall") {
    if (call.distinct) {
      const message = "A window cannot aggregate with DISTINCT. For a count, use size(collect_set(…) OVER (…)).";
      throw new PlanError("DISTINCT_WINDOW_FUNCTION_UNSUPPORTED", message, span);
    }
    if (call.filter) {
      throw new PlanError(
        "WINDOW_WITH_FILTER",
        "A window cannot have FILTER. Put a CASE in the aggregate instead.",
        span,
      );
    }
  } else if (call.kind !== "Call" || !call.fn.window) {
    const message =
      "Only an aggregate or a window function, such as sum or row_number, can stand directly before OVER.";
    throw new PlanError("UNSUPPORTED_EXPR_FOR_WINDOW", message, span);
  } else if (orderBy.length === 0) {
    const message = `${call.fn.name} depends on the order of rows, so its window needs ORDER BY.`;
    throw new PlanError("WINDOW_FUNCTION_FRAME_NOT_ORDERED", message, span);
  }
  const unsortable = window.partitionBy.find((key) => !isOrderable(dataType(key)));
  if (unsortable)
    throw new PlanError(
      "EXPRESSION_TYPE_IS_NOT_ORDERABLE",
      "A window sorts by its partition keys, and this one cannot be sorted.",
      unsortable.span,
    );
  if (frame) checkFrame(frame, window);
}
