import type { AggregateFunction, ScalarFunction, Shorthand } from "../function-definition.ts";
import { BASIC_AGGREGATES } from "./aggregates.ts";
import { BITWISE } from "./bitwise.ts";
import { CONDITIONAL } from "./conditional.ts";
import { DATES } from "./dates.ts";
import { INTERNAL } from "./internal.ts";
import { INTERVAL_ARITHMETIC } from "./interval-arithmetic.ts";
import { MATCHING } from "./matching.ts";
import { MATH } from "./math.ts";
import { ROUNDING } from "./rounding.ts";
import { OPERATOR_NAMES, TRY_ARITHMETIC } from "./shorthands.ts";
import { STRINGS } from "./strings.ts";
import { WINDOW_FUNCTIONS } from "./windows.ts";

export const SCALARS: readonly ScalarFunction[] = [
  CONDITIONAL,
  TRY_ARITHMETIC,
  MATH,
  ROUNDING,
  BITWISE,
  STRINGS,
  MATCHING,
  DATES,
  INTERVAL_ARITHMETIC,
  WINDOW_FUNCTIONS,
  INTERNAL,
].flat();

export const AGGREGATES: readonly AggregateFunction[] = [BASIC_AGGREGATES].flat();

export const SHORTHANDS: readonly Shorthand[] = [OPERATOR_NAMES].flat();
