import { compareValues } from "../../types/compare.ts";
import { BIGINT, BOOLEAN } from "../../types/data-type.ts";
import { equalTo, FALSE, literal } from "../build.ts";
import type { AggregateFunction } from "../function-definition.ts";
import { field, merging, recast, reducing } from "./accumulators.ts";
import { ifThenElse, sharing } from "./conditional.ts";
import { at, firstType, orderedBy, typeAt } from "./define.ts";

export const COUNT: AggregateFunction = {
  name: "count",
  takes: ["any"],
  variadic: true,
  returns: BIGINT,
  nullable: false,
  emptyResult: 0n,
  buffer: () => [field("count", BIGINT, false)],
  accumulator: () =>
    merging(
      [0n],
      (args) => (args.includes(null) ? undefined : [1n]),
      (buffer, [count]) => {
        buffer[0] = (buffer[0] as bigint) + (count as bigint);
      },
    ),
};

const extreme = (name: string, sign: number): AggregateFunction => ({
  name,
  takes: ["any"],
  prepare: orderedBy(0),
  returns: firstType,
  buffer: (call) => [field(name, firstType(call))],
  accumulator: (call) => {
    const order = compareValues(firstType(call));
    return reducing((a, b) => (order(b, a) * sign > 0 ? b : a));
  },
});

const [MIN, MAX] = [extreme("min", -1), extreme("max", 1)];

const extremeBy = (name: string, sign: number): AggregateFunction => ({
  name,
  takes: ["any", "any"],
  prepare: orderedBy(1),
  returns: firstType,
  buffer: (call) => [field("valueWithExtremumOrdering", firstType(call)), field("extremumOrdering", typeAt(call, 1))],
  accumulator: (call) => {
    const order = compareValues(typeAt(call, 1));
    return merging(
      [null, null],
      (args) => args,
      (buffer, [value = null, key = null]) => {
        const [, best = null] = buffer;
        if (key !== null && (best === null || order(key, best) * sign >= 0)) buffer.splice(0, 2, value, key);
      },
    );
  },
});

/** The value from the first row, or from the last. */
const picking = (name: string, end: "first" | "last"): AggregateFunction => ({
  name,
  takes: ["any", "boolean"],
  defaults: [FALSE],
  constants: [1],
  canIgnoreNulls: true,
  returns: firstType,
  sql: ([value], call) => `${call.fn.label ?? name}(${value})`,
  resultName: ([value, ignoresNulls], { fn }) =>
    `${fn.label ?? name}(${value})${ignoresNulls === "true" ? " ignore nulls" : "()"}`,
  buffer: (call) => [field(end, firstType(call)), field("valueSet", BOOLEAN)],
  accumulator: () =>
    merging(
      [null, false],
      ([value = null, ignoresNulls]) => [value, value !== null || !ignoresNulls],
      (buffer, [value = null, isSet]) => {
        if (isSet && (end === "last" || !buffer[1])) buffer.splice(0, 2, value, true);
      },
    ),
});

const FIRST = picking("first", "first");

const bitwise = (name: string, combine: (a: number, b: number) => number): AggregateFunction => ({
  name,
  takes: ["integral"],
  strict: true,
  returns: firstType,
  buffer: (call) => [field(name, firstType(call))],
  accumulator: () => reducing((a, b) => combine(a as number, b as number)),
});

/** Aggregates cannot be nested, so the With inside count_if needs no id of its own. */
const COUNTED_CONDITION = -1;

export const BASIC_AGGREGATES: readonly AggregateFunction[] = [
  COUNT,
  MIN,
  MAX,
  extremeBy("min_by", -1),
  extremeBy("max_by", 1),
  { ...FIRST, spellings: ["first_value"] },
  { ...picking("last", "last"), spellings: ["last_value"] },
  { ...picking("any_value", "first"), replacement: (call) => recast(call, FIRST) },
  bitwise("bit_and", (a, b) => a & b),
  bitwise("bit_or", (a, b) => a | b),
  bitwise("bit_xor", (a, b) => a ^ b),
  { name: "bool_and", spellings: ["every"], takes: ["boolean"], replacement: (call) => recast(call, MIN) },
  { name: "bool_or", spellings: ["any", "some"], takes: ["boolean"], replacement: (call) => recast(call, MAX) },
  {
    name: "count_if",
    takes: ["boolean"],
    emptyResult: 0n,
    replacement: (call) =>
      recast(call, COUNT, [
        sharing(at(call.args, 0), COUNTED_CONDITION, (test) =>
          ifThenElse(equalTo(test, FALSE), literal(null, BOOLEAN), test),
        ),
      ]),
  },
];
