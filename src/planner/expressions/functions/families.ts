import type { AggregateFunction, ScalarFunction, Shorthand } from "../function-definition.ts";
import { BASIC_AGGREGATES } from "./aggregates.ts";
import { ARRAYS } from "./arrays.ts";
import { BITWISE } from "./bitwise.ts";
import { COLLECTING } from "./collecting.ts";
import { CONDITIONAL } from "./conditional.ts";
import { DATE_PARTS } from "./date-parts.ts";
import { DATES } from "./dates.ts";
import { ELEMENTS } from "./elements.ts";
import { ENCODINGS } from "./encodings.ts";
import { FORMATTING } from "./formatting.ts";
import { GENERATORS } from "./generators.ts";
import { HASHING } from "./hashing.ts";
import { HIGHER_ORDER } from "./higher-order.ts";
import { INTERNAL } from "./internal.ts";
import { INTERVAL_ARITHMETIC } from "./interval-arithmetic.ts";
import { JSON_FUNCTIONS } from "./json.ts";
import { LISTAGG } from "./listagg.ts";
import { MAPS } from "./maps.ts";
import { MATCHING } from "./matching.ts";
import { MATH } from "./math.ts";
import { FORMAT_NAMES, MISCELLANEOUS } from "./miscellaneous.ts";
import { PERCENTILES } from "./percentiles.ts";
import { NONDETERMINISTIC } from "./random.ts";
import { REGEXP } from "./regexp.ts";
import { DIRECTED_ROUNDING, ROUNDING } from "./rounding.ts";
import { SEQUENCE } from "./sequence.ts";
import { OPERATOR_NAMES, TRY_ARITHMETIC } from "./shorthands.ts";
import { STATISTICS } from "./statistics.ts";
import { STRINGS } from "./strings.ts";
import { STRUCT_NAMES, STRUCTS } from "./structs.ts";
import { SUMS } from "./sums.ts";
import { TIMESTAMPS } from "./timestamps.ts";
import { WINDOW_FUNCTIONS } from "./windows.ts";

export const SCALARS: readonly ScalarFunction[] = [
  ARRAYS,
  BITWISE,
  CONDITIONAL,
  DATE_PARTS,
  DATES,
  ELEMENTS,
  ENCODINGS,
  FORMATTING,
  GENERATORS,
  HASHING,
  HIGHER_ORDER,
  INTERNAL,
  INTERVAL_ARITHMETIC,
  JSON_FUNCTIONS,
  MAPS,
  MATCHING,
  MATH,
  MISCELLANEOUS,
  NONDETERMINISTIC,
  REGEXP,
  ROUNDING,
  SEQUENCE,
  TRY_ARITHMETIC,
  STRINGS,
  STRUCTS,
  TIMESTAMPS,
  WINDOW_FUNCTIONS,
].flat();

export const AGGREGATES: readonly AggregateFunction[] = [
  BASIC_AGGREGATES,
  COLLECTING,
  LISTAGG,
  PERCENTILES,
  STATISTICS,
  SUMS,
].flat();

export const SHORTHANDS: readonly Shorthand[] = [FORMAT_NAMES, DIRECTED_ROUNDING, OPERATOR_NAMES, STRUCT_NAMES].flat();
