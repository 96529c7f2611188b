import { dateConstant, decimalConstant, SPARK_PACKAGE, timestampConstant } from "../api/library.ts";
import { LONG_MAX } from "../api/windows.ts";
import type { Call } from "../script/call.ts";
import { extreme, mapOf } from "../script/collections.ts";
import { inScalaOrder } from "../script/hash-order.ts";
import { is, list, type Namespace, namespace, unknown, type Value } from "../script/values.ts";

const DATES = namespace("Date", { "valueOf parse of": dateConstant });
const TIMESTAMPS = namespace("Timestamp", { valueOf: timestampConstant });

/** `java`, with every package in it. */
const JAVA: Namespace = namespace(
  "java",
  {},
  { "sql time": () => JAVA, "Date LocalDate": () => DATES, Timestamp: () => TIMESTAMPS },
);

const limits = (name: string, max: Value, min: Value): Namespace =>
  namespace(name, {}, { MaxValue: () => max, MinValue: () => min });

/** Scala widens the numbers of one collection to the widest among them. */
function collection(call: Call): Value {
  const items = call.name === "Set" ? [...inScalaOrder([...new Set(call.args)], (item) => item)] : [...call.args];
  const widen = (item: bigint): Value =>
    items.some((each) => is("float", each)) ? Number(item) : { kind: "long", value: item };
  const isMixed = items.some((item) => is("float", item) || is("long", item));
  return list(isMixed ? items.map((item) => (typeof item === "bigint" ? widen(item) : item)) : items);
}

export const SCALA_GLOBALS = namespace(
  "Scala",
  {
    "println print printf assert require": () => null,
    "Seq List Array Vector Set": collection,
    Map: (call) => mapOf(call.args, call),
    "Some Option": (call) => ({ kind: "option", value: call.value(0) }),
    BigDecimal: decimalConstant,
  },
  {
    org: () => SPARK_PACKAGE,
    java: () => JAVA,
    "math Math": () => namespace("math", { "max min": extreme }),
    "scala sys System Thread Console Double Integer String BigInt Range Symbol Encoders SaveMode DataTypes classOf": (
      call,
    ) => unknown(call.name),
    None: () => null,
    Nil: () => list([]),
    Int: () => limits("Int", 2n ** 31n - 1n, -(2n ** 31n)),
    Long: () => limits("Long", { kind: "long", value: LONG_MAX }, { kind: "long", value: -LONG_MAX - 1n }),
  },
);
