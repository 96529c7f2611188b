import type { Span } from "./tree/node.ts";

/** A mistake in a query, a refusal or a limit. Anything else that the planner throws is a bug. */
export class PlanError extends Error {
  override readonly name = "PlanError";
  /** Spark's error condition, or `NOT_MODELLED` or `LIMIT_EXCEEDED`. */
  readonly condition: string;
  readonly span: Span | undefined;
  /** Near matches for a misspelt name, best first. */
  readonly suggestions: readonly string[];

  constructor(condition: string, message: string, span?: Span, suggestions: readonly string[] = []) {
    super(message);
    this.condition = condition;
    this.span = span;
    this.suggestions = suggestions;
  }
}

/** Valid Spark whose plan would be a guess. `construct` names it: "recursive CTEs". */
export function notModelled(construct: string, span?: Span): PlanError {
  return new PlanError("NOT_MODELLED", `Planlab does not model ${construct}, so it will not guess Spark's plan.`, span);
}

/** `unit` names the limit: "characters of source text". */
export function limitExceeded(limit: number, unit: string, span?: Span): PlanError {
  return new PlanError(
    "LIMIT_EXCEEDED",
    `This is past Planlab's limit of ${limit.toLocaleString("en")} ${unit}.`,
    span,
  );
}
