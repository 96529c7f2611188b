import { FUNCTIONS } from "../api/functions.ts";
import { dateConstant, decimalConstant, SPARK_PACKAGE, timestampConstant } from "../api/library.ts";
import { isInstance } from "../api/types.ts";
import { LONG_MAX } from "../api/windows.ts";
import { Call } from "../script/call.ts";
import { dictOf, extreme, mapped, range, reduced, sorted, zipped } from "../script/collections.ts";
import { isTrue, operate } from "../script/operators.ts";
import { parseNumber } from "../script/strings.ts";
import { joinTexts } from "../script/text.ts";
import { type Callable, dict, is, list, namespace, pair, unknown, type Value } from "../script/values.ts";

/** A builtin over its first argument, which passes an unknown value on. */
const over =
  (convert: (value: Value, call: Call) => Value): Callable["invoke"] =>
  (call) => {
    const value = call.given(0) ?? list([]);
    return is("unknown", value) ? value : convert(value, call);
  };

const overItems = (convert: (items: Value[], call: Call) => Value): Callable["invoke"] =>
  over((value, call) => convert(call.items(value), call));

const operator =
  (symbol: string): Callable["invoke"] =>
  (call) =>
    operate(new Call(call.runtime, symbol, call.span, call.args));

function rangeOf(call: Call): Value {
  const [first, second] = [call.get("integer", 0), call.optional("integer", 1)];
  return range(second === undefined ? 0n : first, second ?? first, call.optional("integer", 2) ?? 1n, call);
}

const MODULES = {
  pyspark: SPARK_PACKAGE,
  functools: namespace("functools", {
    reduce: (call) => reduced([...call.args.slice(2), ...call.items(call.value(1))], call.value(0), call),
  }),
  itertools: namespace("itertools", { chain: (call) => list(call.args.flatMap((each) => call.items(each))) }),
  operator: namespace("operator", { and_: operator("&"), or_: operator("|"), add: operator("+"), mul: operator("*") }),
  datetime: namespace("datetime", { date: dateConstant, datetime: timestampConstant }),
  decimal: namespace("decimal", { Decimal: decimalConstant }),
  sys: namespace("sys", {}, { maxsize: () => LONG_MAX }),
};

export const PYTHON_GLOBALS = namespace(
  "Python",
  {
    print(call) {
      call.takeNamed();
      return null;
    },
    range: rangeOf,
    len: overItems((items) => BigInt(items.length)),
    list: overItems((items) => list([...items])),
    tuple: overItems((items) => list([...items], true)),
    set: overItems((items) => list([...new Set(items)])),
    sorted: overItems(sorted),
    reversed: overItems((items) => list(items.toReversed())),
    enumerate: overItems((items, call) =>
      list(items.map((item, index) => pair(BigInt(index) + (call.optional("integer", 1, "start") ?? 0n), item))),
    ),
    any: overItems((items, call) => items.some((item) => isTrue(item, call))),
    all: overItems((items, call) => items.every((item) => isTrue(item, call))),
    dict: over((value, call) =>
      dict([...(is("dict", value) ? value : dictOf(call.items(value), call)).entries, ...call.takeNamed()]),
    ),
    zip: (call) => zipped(call.args.map((each) => call.items(each))),
    map: (call) => list(mapped(call.items(call.value(1)), call.value(0), call)),
    str: (call) => joinTexts(call.args, "", call),
    int: over((value, call) =>
      parseNumber(typeof value === "string" ? value : Math.trunc(call.as("float", value)).toFixed(), true, call),
    ),
    float: over((value, call) =>
      typeof value === "string" ? parseNumber(value, false, call) : call.as("float", value),
    ),
    isinstance: isInstance,
    getattr: (call) => call.runtime.member(call.value(0), call.get("string", 1), call),
    // These are Spark's functions too, and only their arguments tell which is meant.
    "max min": (call) =>
      call.rest().every((value) => is("integer", value) || is("float", value))
        ? extreme(call)
        : call.apply(FUNCTIONS.member(call.name, call) ?? null, ...call.args),
  },
  {
    ...Object.fromEntries(Object.entries(MODULES).map(([name, module]) => [name, () => module])),

    __name__: () => "__main__",
    "bool bytes dbutils dir divmod format frozenset hasattr help input iter next object open ord repr type vars": (
      call,
    ) => unknown(call.name),
  },
);
