import { notModelled, PlanError } from "../../errors.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression } from "../../expressions/expression.ts";
import { dataType, deterministic, foldable } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { UnresolvedInlineTable } from "../../logical/unresolved.ts";
import { castTo, columnFor, typeNames } from "../expressions/casts.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import type { Scope } from "../scope.ts";

function checkConstant(cell: Expression): Expression {
  if (foldable(cell)) return cell;
  if (deterministic(cell) && !expressions.contains(cell, "AggregateCall", "OuterReference", "ScalarSubquery")) {
    throw notModelled("this expression in VALUES", cell.span);
  }
  throw new PlanError(
    "INVALID_INLINE_TABLE.CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE",
    "VALUES can hold only constants.",
    cell.span,
  );
}

/** VALUES: each column takes the type that fits all its cells, and the cells are computed at once. */
export function resolveInlineTable(plan: UnresolvedInlineTable, scope: Scope): LogicalPlan {
  const { context } = scope;
  const names = namesOf([], scope);
  const cells = plan.rows.map((row, index) => {
    if (row.length === plan.names.length) return row.map((cell) => checkConstant(resolveExpression(cell, names)));
    const message = `Row ${index + 1} of VALUES has ${row.length} value(s), but the table has ${plan.names.length} column(s).`;
    throw new PlanError("INVALID_INLINE_TABLE.NUM_COLUMNS_MISMATCH", message, row[0]?.span ?? plan.span);
  });
  const output = plan.names.map((name, index) => {
    const values = cells.flatMap((row) => row[index] ?? []);
    const column = columnFor(name, values, context);
    if (column) return column;
    const message = `Column \`${name}\` of VALUES mixes ${typeNames(values.map(dataType))}.`;
    throw new PlanError("INVALID_INLINE_TABLE.INCOMPATIBLE_TYPES_IN_INLINE_TABLE", message, plan.span);
  });
  const rows = cells.map((row) =>
    row.map((cell, index) => evaluate(castTo(cell, output[index]?.type ?? dataType(cell), context))),
  );
  return { kind: "LocalRelation", output, rows, span: plan.span };
}
