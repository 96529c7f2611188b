import { cast } from "../../expressions/build.ts";
import type { EvalMode, Expression } from "../../expressions/expression.ts";
import type { Parameter, TypeClass } from "../../expressions/function-definition.ts";
import { dataType } from "../../expressions/properties.ts";
import { castMakesNull } from "../../types/castable.ts";
import { arrayOf, type DataType, DOUBLE, INT, TIMESTAMP } from "../../types/data-type.ts";
import { decimalFor } from "../../types/decimal.ts";
import { DAY_TO_SECOND, YEAR_TO_MONTH } from "../../types/intervals.ts";
import { sqlTypeName } from "../../types/type-names.ts";
import { isAtomic, isDatetime, isIntegral, isNumeric, isTimestamp, sameType } from "../../types/type-properties.ts";

type Option = TypeClass | DataType;

const optionsOf = (parameter: Parameter): readonly Option[] => [parameter].flat();

function isOfClass(type: DataType, option: Option): boolean {
  if (typeof option !== "string") return sameType(type, option);
  if (option === "numeric") return isNumeric(type);
  if (option === "integral") return isIntegral(type);
  return option === "anyTimestamp" ? isTimestamp(type) : option === "any" || option === type.kind;
}

export const accepts = (parameter: Parameter, type: DataType): boolean =>
  optionsOf(parameter).some((option) => isOfClass(type, option));

/** The type that a value of type `from` would take to be of a class. */
function representative(option: Option, from: DataType): DataType | undefined {
  switch (option) {
    case "numeric":
      return DOUBLE;
    case "integral":
      return from.kind === "void" ? INT : undefined;
    case "decimal":
      return decimalFor(from);
    case "anyTimestamp":
      return TIMESTAMP;
    case "yearMonthInterval":
      return from.kind === "void" ? YEAR_TO_MONTH : undefined;
    case "dayTimeInterval":
      return from.kind === "void" ? DAY_TO_SECOND : undefined;
    case "any":
    case "array":
    case "map":
    case "struct":
      return undefined;
    default:
      return typeof option === "string" ? { kind: option } : option;
  }
}

function castsImplicitly(from: DataType, to: DataType, mode: EvalMode): boolean {
  if (from.kind === "void" || sameType(from, to)) return true;
  if (from.kind === "array" && to.kind === "array") return castsImplicitly(from.element, to.element, mode);
  if (from.kind === "string") return isAtomic(to) && (mode !== "legacy" || to.kind !== "boolean");
  if (to.kind === "string") return isAtomic(from);
  return (isNumeric(from) && isNumeric(to)) || (isDatetime(from) && isDatetime(to));
}

/** The argument as the parameter needs it, or undefined where Spark would not convert it unasked. */
export function implicitCast(arg: Expression, parameter: Parameter, mode: EvalMode): Expression | undefined {
  const from = dataType(arg);
  if (accepts(parameter, from)) return arg;
  for (const option of optionsOf(parameter)) {
    const to = representative(option, from);
    if (!to || !castsImplicitly(from, to, mode)) continue;
    if (from.kind !== "array" || to.kind !== "array") return cast(arg, to, mode);
    return cast(arg, arrayOf(to.element, from.containsNull || castMakesNull(from.element, to.element)), mode);
  }
  return undefined;
}

const CLASS_NAMES: Partial<Record<TypeClass, string>> = {
  numeric: "a number",
  integral: "a whole number",
  anyTimestamp: "TIMESTAMP",
  yearMonthInterval: "INTERVAL YEAR TO MONTH",
  dayTimeInterval: "INTERVAL DAY TO SECOND",
};

export const parameterText = (parameter: Parameter): string =>
  optionsOf(parameter)
    .map((option) => (typeof option === "string" ? (CLASS_NAMES[option] ?? option.toUpperCase()) : sqlTypeName(option)))
    .join(" or ");
