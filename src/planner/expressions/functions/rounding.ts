import { PlanError } from "../../errors.ts";
import { castValue } from "../../types/cast.ts";
import { BIGINT, type DataType } from "../../types/data-type.ts";
import { boundedDecimal, decimalFor, type Rounding, rescale, scaleOf } from "../../types/decimal.ts";
import { checkedIntegral, doubleOf, exactOf, type Numeric } from "../../types/numbers.ts";
import { isIntegral } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import type { CallSite, ScalarFunction, Shorthand } from "../function-definition.ts";
import { foldable } from "../properties.ts";
import { at, castUnlessSame, constantAt, firstType, int, invoke } from "./define.ts";

/** More places than this change no number. */
const MOST_PLACES = 400;

const placesOf = (call: CallSite): number => Math.max(-MOST_PLACES, Math.min(Number(constantAt(call, 1)), MOST_PLACES));

/** A decimal keeps only the places asked for, and gains a digit for the carry. */
function roundedType(call: CallSite): DataType {
  const type = firstType(call);
  if (type.kind !== "decimal") return type;
  const [places, wholeDigits] = [placesOf(call), type.precision - type.scale + 1];
  if (places < 0) return boundedDecimal(Math.max(wholeDigits, 1 - places), 0);
  return boundedDecimal(wholeDigits + Math.min(type.scale, places), Math.min(type.scale, places));
}

const rounder = (rounding: Rounding) => (call: CallSite) => {
  const [from, to, places] = [firstType(call), roundedType(call), placesOf(call)];
  return (value: Numeric): Value => {
    const exact = exactOf(value, from);
    if (!exact) return value;
    const unscaled = rescale(exact.unscaled, exact.scale, places, rounding);
    if (to.kind === "decimal") return rescale(unscaled, places, to.scale);
    if (isIntegral(to)) return checkedIntegral(rescale(unscaled, places, 0), to, call.mode);
    const double = doubleOf({ unscaled, scale: places });
    return to.kind === "float" ? Math.fround(double) : double;
  };
};

const round = (name: string, rounding: Rounding): ScalarFunction => ({
  name,
  takes: ["numeric", "int"],
  defaults: [int(0)],
  constants: [1],
  returns: roundedType,
  nullable: true,
  nulls: "propagated",
  compile: rounder(rounding),
});

function wholeType(call: CallSite): DataType {
  const type = firstType(call);
  if (type.kind !== "decimal") return BIGINT;
  return type.scale === 0 ? type : boundedDecimal(type.precision - type.scale + 1, 0);
}

const toWhole = (label: string, rounding: Rounding, ofDouble: (value: number) => number): ScalarFunction => ({
  name: `whole${label.toLowerCase()}`,
  internal: true,
  label,
  takes: [["double", "decimal", "bigint"]],
  returns: wholeType,
  nullable: true,
  compile: (call) => {
    const type = firstType(call);
    return (value: Numeric) =>
      typeof value === "number"
        ? castValue(ofDouble(value), type, BIGINT, "legacy")
        : rescale(value, scaleOf(type), 0, rounding);
  },
});

export const ROUNDING: readonly ScalarFunction[] = [
  round("round", "halfUp"),
  round("bround", "halfEven"),
  toWhole("FLOOR", "floor", Math.floor),
  toWhole("CEIL", "ceiling", Math.ceil),
  toWhole("ceiling", "ceiling", Math.ceil),
];

/** With a number of places, ceil and floor are other functions, which work on decimals. */
const directed = (name: string, rounding: Rounding): Shorthand => ({
  name,
  takes: ["numeric", "int"],
  optional: 1,
  expand: (args, { call, mode }) => {
    if (args.length === 1) return call(`whole${name}`, ...args);
    if (!foldable(at(args, 1)))
      throw new PlanError("NON_FOLDABLE_ARGUMENT", `The places of ${name} must be a constant.`);
    return invoke(
      round(name, rounding),
      args.with(0, castUnlessSame(at(args, 0), decimalFor(firstType({ args })), mode)),
      mode,
    );
  },
});

export const DIRECTED_ROUNDING: readonly Shorthand[] = [
  directed("floor", "floor"),
  directed("ceil", "ceiling"),
  directed("ceiling", "ceiling"),
];
