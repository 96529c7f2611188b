import { notModelled } from "../../errors.ts";
import { castValue } from "../../types/cast.ts";
import { valueKey } from "../../types/compare.ts";
import { arrayOf, BIGINT, BINARY, DOUBLE, STRING } from "../../types/data-type.ts";
import { HASH_SEED, hashValue, hashWith } from "../../types/hash.ts";
import { containsType, isNumeric } from "../../types/type-properties.ts";
import type { Row, Value } from "../../types/value.ts";
import { xxhash64 } from "../../types/xxhash.ts";
import { literal } from "../build.ts";
import type { Expression } from "../expression.ts";
import type { Accumulator, AggregateFunction, CallSite } from "../function-definition.ts";
import { internalText } from "../print-literal.ts";
import { field, merging } from "./accumulators.ts";
import { distinct } from "./arrays.ts";
import { constantAt, firstType, mismatch, named, typeAt } from "./define.ts";

/** Keeps the value of every row where it is not null, in the buffer's first field. */
export function gathering(finish: (values: Row) => Value, width = 1): Accumulator {
  const listOf = (buffer: Row): Value[] => buffer[0] as Value[];
  return {
    create: () => [[], ...Array<Value>(width - 1).fill(null)],
    update: (buffer, [value = null]) => {
      if (value !== null) listOf(buffer).push(value);
    },
    merge: (buffer, other) => {
      for (const value of listOf(other)) listOf(buffer).push(value);
    },
    finish: (buffer) => finish([...listOf(buffer)]),
  };
}

/** An aggregate that keeps a JVM object for each group. Spark shows its two buffer offsets. */
export const objectAggregate = (fn: AggregateFunction): AggregateFunction => ({
  implementation: "object",
  buffer: () => [field("buf", BINARY)],
  flags: "0, 0",
  ...fn,
});

/** Spark lists a set in the order of its hash table's buckets. */
function inBucketOrder(values: Row): Row {
  const members = distinct(values);
  let buckets = 16;
  while (members.length >= buckets * 0.75) buckets *= 2;
  const spread = (value: Value): number => {
    const code = typeof value === "string" ? hashValue(value, STRING) : Number(value) | 0;
    return code ^ (code >>> 16);
  };
  return members.sort((a, b) => (spread(a) & (buckets - 1)) - (spread(b) & (buckets - 1)) || spread(a) - spread(b));
}

const COLLECT_LIST = objectAggregate({
  name: "collect_list",
  takes: ["any"],
  returns: (call) => arrayOf(firstType(call), false),
  nullable: false,
  emptyResult: [],
  accumulator: () => gathering((values) => values),
});

function withRelativeError(args: readonly Expression[]): readonly Expression[] {
  const [, written] = args;
  if (!written) return args;
  const error =
    written.kind === "Literal" && isNumeric(written.type) ? Number(castValue(written.value, written.type, DOUBLE)) : 0;
  if (!(error > 0 && error <= 0.39))
    throw mismatch("VALUE_OUT_OF_RANGE", "The relative error must be a number above 0 and at most 0.39.");
  if (error < 0.005) throw notModelled("approx_count_distinct with a relative error under 0.005");
  return args.with(1, literal(error, DOUBLE));
}

const registerBits = (call: CallSite): number =>
  Math.ceil(2 * Math.log2(1.106 / Number(call.args[1] ? constantAt(call, 1) : 0.05)));
const sketchWords = (call: CallSite): number => Math.floor(2 ** registerBits(call) / 10) + 1;

/** While few registers of its sketch are used, Spark estimates from their number alone. */
function estimateDistinct(call: CallSite, values: Row): bigint {
  const [bits, type] = [registerBits(call), firstType(call)];
  const used = new Set(values.map((value) => hashWith(xxhash64, value, type, BigInt(HASH_SEED)) >> BigInt(64 - bits)));
  const estimate = 2 ** bits * Math.log(2 ** bits / (2 ** bits - used.size));
  if (estimate > 2 ** (bits - 1)) throw notModelled("the estimate of approx_count_distinct for this many values");
  return BigInt(Math.round(estimate));
}

const pivotValues = (call: CallSite): Value[] => call.args.slice(2).map((_, index) => constantAt(call, index + 2));

function pivoting(call: CallSite): Accumulator {
  const keys = pivotValues(call).map(valueKey);
  const ofRow = ([pivot = null, value = null]: Row): Row => keys.map((key) => (key === valueKey(pivot) ? value : null));
  const merge: Accumulator["merge"] = (buffer, other) => {
    for (const [index, value] of other.entries()) buffer[index] = value ?? buffer[index] ?? null;
  };
  return merging(
    keys.map(() => null),
    ofRow,
    merge,
    (buffer) => [...buffer],
  );
}

export const COLLECTING: readonly AggregateFunction[] = [
  { ...COLLECT_LIST, aliases: ["array_agg"] },
  {
    ...COLLECT_LIST,
    name: "collect_set",
    prepare: (args) => {
      if (!containsType(firstType({ args }), ({ kind }) => kind === "map")) return args;
      throw mismatch("UNSUPPORTED_INPUT_TYPE", "collect_set cannot compare maps.");
    },
    accumulator: () => gathering(inBucketOrder),
  },
  {
    name: "approx_count_distinct",
    takes: ["any", "double"],
    optional: 1,
    constants: [1],
    prepare: withRelativeError,
    returns: BIGINT,
    nullable: false,
    implementation: "imperative",
    emptyResult: 0n,
    print: ([value, error = "0.05"]) => `approx_count_distinct(${value}, ${error}, 0, 0)`,
    sql: named("approx_count_distinct", 1),
    buffer: (call) => Array.from({ length: sketchWords(call) }, (_, index) => field(`MS[${index}]`, BIGINT)),
    accumulator: (call) => gathering((values) => estimateDistinct(call, values), sketchWords(call)),
  },
  objectAggregate({
    name: "bloom_filter_agg",
    internal: true,
    takes: ["bigint", "bigint", "bigint"],
    defaults: [literal(1_000_000n, BIGINT), literal(8_388_608n, BIGINT)],
    returns: BINARY,
    accumulator: () => gathering((hashes) => (hashes.length > 0 ? hashes : null)),
  }),
  {
    name: "pivotfirst",
    internal: true,
    takes: ["any", "any", "any"],
    variadic: true,
    returns: (call) => arrayOf(typeAt(call, 1)),
    nullable: false,
    implementation: "imperative",
    print: ([pivot, value], call) => {
      const values = pivotValues(call).map((item, index) => internalText(item, typeAt(call, index + 2)));
      return `pivotfirst(${[pivot, value, ...values].join(", ")}, 0, 0)`;
    },
    sql: named("pivotfirst", 2),
    buffer: (call) =>
      pivotValues(call).map((value, index) => field(internalText(value, typeAt(call, index + 2)), typeAt(call, 1))),
    accumulator: pivoting,
  },
];
