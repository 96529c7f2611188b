import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import { project } from "../../logical/build.ts";
import { output, outputSet } from "../../logical/output.ts";
import type { Except, Intersect, LogicalPlan, Union } from "../../logical/plan.ts";
import type { DataType } from "../../types/data-type.ts";
import { sameType } from "../../types/type-properties.ts";
import { widerType } from "../coercion/index.ts";
import { castColumn, typeNames } from "../expressions/casts.ts";
import type { Scope } from "../scope.ts";
import { finish } from "./finish.ts";

/** Set operations pair columns by position, whatever their names. */
function commonTypes(
  plan: Union | Intersect | Except,
  inputs: readonly LogicalPlan[],
  context: PlanContext,
): DataType[] {
  const operator = plan.kind.toUpperCase();
  const [first = [], ...others] = inputs.map(output);
  const odd = others.find(({ length }) => length !== first.length);
  if (odd) {
    const message = `The inputs of ${operator} need the same number of columns, but one has ${first.length} and another ${odd.length}.`;
    throw new PlanError("NUM_COLUMNS_MISMATCH", message, plan.span);
  }
  return first.map(({ name, type }, index) => {
    const types = [type, ...others.map((columns) => columns[index]?.type ?? type)];
    const common = types.every((other) => sameType(other, type)) ? type : widerType(types, context);
    if (common) return common;
    const message = `${operator} pairs columns by position, and column ${index + 1} (\`${name}\`) would mix ${typeNames(types)}.`;
    throw new PlanError("INCOMPATIBLE_COLUMN_TYPE", message, plan.span);
  });
}

/** Spark's WidenSetOperationTypes. */
function widen(input: LogicalPlan, types: readonly DataType[], context: PlanContext): LogicalPlan {
  const columns = output(input).map((column, index) => castColumn(column, types[index] ?? column.type, context));
  return columns.some(({ kind }) => kind === "Alias") ? project(columns, input) : input;
}

/** A column that an input selects twice may be paired with two different ones, so the repeat needs an id of its own. */
function separateRepeats(input: LogicalPlan, context: PlanContext): LogicalPlan {
  if (outputSet(input).size === output(input).length) return input;
  const seen = new Set<number>();
  const columns = output(input).map((column) => {
    if (seen.has(column.id)) return { ...alias(column, column.name, context.nextId()), hasMetadata: true };
    seen.add(column.id);
    return column;
  });
  return project(columns, input);
}

export function resolveUnion(plan: Union, scope: Scope): LogicalPlan {
  const inputs = plan.inputs.map((input) => separateRepeats(scope.resolve(input, scope), scope.context));
  const types = commonTypes(plan, inputs, scope.context);
  return { ...plan, inputs: inputs.map((input) => widen(input, types, scope.context)) };
}

export function resolveIntersectOrExcept(plan: Intersect | Except, scope: Scope): LogicalPlan {
  const left = scope.resolve(plan.left, scope);
  const right = scope.resolve(plan.right, scope);
  const types = commonTypes(plan, [left, right], scope.context);
  return finish({ ...plan, left: widen(left, types, scope.context), right: widen(right, types, scope.context) });
}
