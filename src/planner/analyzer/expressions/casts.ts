import type { PlanContext } from "../../context.ts";
import { alias, cast } from "../../expressions/build.ts";
import type { Attribute, Cast, Expression, NamedExpression } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import type { DataType } from "../../types/data-type.ts";
import { typeName } from "../../types/type-names.ts";
import { sameType } from "../../types/type-properties.ts";
import { widerType } from "../coercion/index.ts";

export const sessionCast = (value: Expression, type: DataType, context: PlanContext): Cast =>
  cast(value, type, context.settings.ansi ? "ansi" : "legacy");

export const castTo = (value: Expression, type: DataType, context: PlanContext): Expression =>
  sameType(dataType(value), type) ? value : sessionCast(value, type, context);

/** The column under its own name, in another type. */
export const castColumn = (column: Attribute, type: DataType, context: PlanContext): NamedExpression =>
  sameType(column.type, type) ? column : alias(sessionCast(column, type, context), column.name, context.nextId());

/** The common type of values that become one column, where text and other types do not mix. */
export function widerTypeKeepingText(types: readonly DataType[], context: PlanContext): DataType | undefined {
  const kinds = new Set(types.map(({ kind }) => kind).filter((kind) => kind !== "void"));
  return kinds.has("string") && kinds.size > 1 ? undefined : widerType(types, context);
}

/** For a message: "int and string". */
export const typeNames = (types: readonly DataType[]): string =>
  [...new Set(types.map((type) => typeName(type)))].join(" and ");
