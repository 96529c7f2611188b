import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { semanticEquals } from "../../expressions/canonical.ts";
import type { Expression, FrameBoundary, WindowExpression, WindowFrame } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import type { UnresolvedWindow } from "../../expressions/unresolved.ts";
import { nearMatches } from "../../near-matches.ts";
import { checkWindow } from "../checks/check-windows.ts";
import type { Scope } from "../scope.ts";
import { castTo } from "./casts.ts";

const end = (boundary: FrameBoundary["boundary"]): FrameBoundary => ({ kind: "FrameBoundary", boundary });
const fromStart = (unit: WindowFrame["unit"], upper: FrameBoundary): WindowFrame => ({
  kind: "WindowFrame",
  unit,
  lower: end("unboundedPreceding"),
  upper,
});

const RUNNING_FRAME = fromStart("range", end("currentRow"));
const WHOLE_PARTITION = fromStart("rows", end("unboundedFollowing"));

/** `call OVER name`, with the WINDOW clause's definition written out. */
export function namedWindow({ call, windowName, span }: UnresolvedWindow, { windows }: Scope): WindowExpression {
  const window = windows?.get(windowName);
  if (!window) {
    const message = `No window is called \`${windowName}\`. Define it with WINDOW ${windowName} AS (…), or write it out after OVER.`;
    throw new PlanError("MISSING_WINDOW_SPECIFICATION", message, span, nearMatches(windowName, windows?.keys() ?? []));
  }
  const { partitionBy, orderBy, frame } = window;
  return { kind: "WindowExpression", call, partitionBy, orderBy, frame, span };
}

/** The offsets of a RANGE frame are added to the ordering value, so numbers take its type. */
function coerceFrame(frame: WindowFrame, { orderBy: [order] }: WindowExpression, context: PlanContext): WindowFrame {
  if (frame.unit === "rows" || !order) return frame;
  const type = dataType(order.child);
  if (type.kind === "date" || type.kind === "timestamp" || type.kind === "timestamp_ntz") return frame;
  const coerce = (bound: Expression): Expression =>
    bound.kind === "FrameBoundary" ? bound : castTo(bound, type, context);
  return { ...frame, lower: coerce(frame.lower), upper: coerce(frame.upper) };
}

/** Spark's ResolveWindowFrame and ResolveWindowOrder, for a window whose parts are resolved. */
export function resolveWindow(window: WindowExpression, context: PlanContext): WindowExpression {
  const { call, orderBy } = window;
  checkWindow(window);
  const frame = coerceFrame(window.frame ?? (orderBy.length > 0 ? RUNNING_FRAME : WHOLE_PARTITION), window, context);
  if (call.kind !== "Call" || !call.fn.window) return { ...window, frame };

  const required = call.fn.window.frame?.(call);
  if (required && window.frame && !semanticEquals(required, window.frame)) {
    const message = `${call.fn.name} has a frame of its own. Remove ${frame.unit.toUpperCase()} BETWEEN from its window.`;
    throw new PlanError("WINDOW_FRAME_NOT_ALLOWED", message, window.span);
  }
  const args = call.fn.window.takesOrder ? orderBy.map(({ child }) => child) : call.args;
  return { ...window, call: { ...call, args }, frame: required ?? frame };
}
