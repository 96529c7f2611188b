import { PlanError } from "../errors.ts";
import type { EvalMode, Expression, Literal } from "../expressions/expression.ts";
import type { UnresolvedAttribute, UnresolvedFunction } from "../expressions/unresolved.ts";
import type { LogicalPlan, SubqueryAlias } from "../logical/plan.ts";
import type { Settings } from "../settings/settings.ts";
import type { Span } from "../tree/node.ts";
import { BOOLEAN, INT, STRING } from "../types/data-type.ts";

export const evalMode = (settings: Settings): EvalMode => (settings.ansi ? "ansi" : "legacy");

export const stringLiteral = (value: string, span?: Span): Literal => ({ kind: "Literal", value, type: STRING, span });

export const intLiteral = (value: number, span?: Span): Literal => ({ kind: "Literal", value, type: INT, span });

export const booleanLiteral = (value: boolean, span?: Span): Literal => ({
  kind: "Literal",
  value,
  type: BOOLEAN,
  span,
});

export const columnNamed = (nameParts: readonly string[], span?: Span): UnresolvedAttribute => ({
  kind: "UnresolvedAttribute",
  nameParts,
  span,
});

export const callNamed = (name: string, args: readonly Expression[], span?: Span): UnresolvedFunction => ({
  kind: "UnresolvedFunction",
  name,
  args,
  span,
});

/** The function that `(a, b)` calls. */
export const ROW_CONSTRUCTOR = "(,)";

/** The values of `(a, b)`, or the one value of anything else. */
export const rowValues = (row: Expression): readonly Expression[] =>
  row.kind === "UnresolvedFunction" && [ROW_CONSTRUCTOR, "struct"].includes(row.name.toLowerCase()) ? row.args : [row];

export const negated = (child: Expression, span?: Span): Expression => ({ kind: "Not", child, span });

export const aliased = (child: Expression, names: readonly string[], span = child.span): Expression => ({
  kind: "UnresolvedAlias",
  child,
  names,
  span,
});

const NAMED_KINDS = new Set<Expression["kind"]>([
  "UnresolvedAttribute",
  "UnresolvedAlias",
  "Star",
  "Attribute",
  "Alias",
]);

/** Leaves it to the analyzer to name an output column that has no name. */
export const outputColumn = (expression: Expression): Expression =>
  NAMED_KINDS.has(expression.kind) ? expression : aliased(expression, []);

/** `count(*)` counts rows, so Spark reads it as `count(1)`. */
export function countingRows(call: UnresolvedFunction): UnresolvedFunction {
  const [star] = call.args;
  const countsRows = call.args.length === 1 && !call.distinct && call.name.toLowerCase() === "count";
  return countsRows && star?.kind === "Star" && star.target.length === 0
    ? { ...call, args: [intLiteral(1, star.span)] }
    : call;
}

export const limited = (child: LogicalPlan, count: Expression, span?: Span): LogicalPlan => ({
  kind: "GlobalLimit",
  count,
  child: { kind: "LocalLimit", count, child, span },
  span,
});

export const planNamed = (name: string, child: LogicalPlan, span?: Span): SubqueryAlias => ({
  kind: "SubqueryAlias",
  nameParts: [name],
  child,
  span,
});

export function checkDistinct(names: readonly string[], span: Span): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name.toLowerCase())) {
      throw new PlanError("COLUMN_ALREADY_EXISTS", `There are two columns called ${name}. Rename one.`, span);
    }
    seen.add(name.toLowerCase());
  }
}
