import type { PlanContext } from "../../context.ts";
import { alias, attribute, cast } from "../../expressions/build.ts";
import type { Attribute, Cast, Expression, NamedExpression } from "../../expressions/expression.ts";
import { dataType, nullable } from "../../expressions/properties.ts";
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

/** A column that can hold each of `values`, if their types go together. Here text mixes with no other type. */
export function columnFor(name: string, values: readonly Expression[], context: PlanContext): Attribute | undefined {
  const types = values.map(dataType);
  const kinds = new Set(types.map(({ kind }) => kind).filter((kind) => kind !== "void"));
  const type = kinds.has("string") && kinds.size > 1 ? undefined : widerType(types, context);
  return type && attribute(name, context.nextId(), type, values.some(nullable));
}

/** For a message: "int and string". */
export const typeNames = (types: readonly DataType[]): string =>
  [...new Set(types.map((type) => typeName(type)))].join(" and ");
