import { type AtomicTypeName, type DataType, decimal } from "../../types/data-type.ts";
import { isNumeric } from "../../types/type-properties.ts";
import { and, cast, compare, isNotNull, isNull, not, or } from "../build.ts";
import type {
  Arithmetic,
  ArithmeticOperator,
  Branch,
  ComparisonOperator,
  EvalMode,
  Expression,
} from "../expression.ts";
import type { ScalarFunction, Shorthand } from "../function-definition.ts";
import { dataType } from "../properties.ts";
import { ifThenElse } from "./conditional.ts";
import { at } from "./define.ts";

/** A name for a node that has a kind of its own. */
const node = (name: string, count: number, make: (...args: Expression[]) => Expression): Shorthand => ({
  name,
  takes: Array(count).fill("any"),
  expand: (args, { coerce }) => coerce(make(...args)),
});

const arithmeticOf = (operator: ArithmeticOperator, args: readonly Expression[], mode: EvalMode): Arithmetic => ({
  kind: "Arithmetic",
  operator,
  left: at(args, 0),
  right: at(args, 1),
  mode,
});

const operator = (name: ArithmeticOperator): Shorthand => ({
  name,
  takes: ["any", "any"],
  expand: (args, { coerce, mode }) => coerce(arithmeticOf(name, args, mode)),
});

const comparison = (name: ComparisonOperator): Shorthand => node(name, 2, (left, right) => compare(name, left, right));

const conversion = (type: DataType): Shorthand => ({
  name: type.kind,
  takes: ["any"],
  expand: (args, { coerce, mode }) => coerce(cast(at(args, 0), type, mode)),
});

const CONVERSIONS: readonly AtomicTypeName[] = [
  "boolean",
  "tinyint",
  "smallint",
  "int",
  "bigint",
  "float",
  "double",
  "string",
  "binary",
  "date",
  "timestamp",
];

function caseWhen(args: readonly Expression[]): Expression {
  const branches = Array.from(
    { length: Math.floor(args.length / 2) },
    (_, index): Branch => [at(args, 2 * index), at(args, 2 * index + 1)],
  );
  return { kind: "CaseWhen", branches, otherwise: args[2 * branches.length] };
}

export const OPERATOR_NAMES: readonly Shorthand[] = [
  ...(["+", "-", "*", "/", "%", "div"] as const).map(operator),
  {
    name: "mod",
    takes: ["any", "any"],
    expand: (args, { coerce, mode }) => coerce({ ...arithmeticOf("%", args, mode), spelling: "mod" }),
  },
  ...(["=", "<=>", "<", "<=", ">", ">="] as const).map(comparison),
  ...CONVERSIONS.map((kind) => conversion({ kind })),
  conversion(decimal(10, 0)),
  node("and", 2, and),
  node("or", 2, or),
  node("not", 1, not),
  node("isnull", 1, isNull),
  node("isnotnull", 1, isNotNull),
  node("if", 3, ifThenElse),
  {
    name: "coalesce",
    takes: ["any"],
    variadic: true,
    expand: (args, { coerce }) => coerce({ kind: "Coalesce", args }),
  },
  { name: "when", takes: ["any", "any"], variadic: true, expand: (args, { coerce }) => coerce(caseWhen(args)) },
  {
    name: "in",
    takes: ["any"],
    variadic: true,
    expand: (args, { coerce }) => coerce({ kind: "In", child: at(args, 0), list: args.slice(1) }),
  },
];

const tried = (name: string, symbol: ArithmeticOperator): ScalarFunction => ({
  name,
  takes: ["any", "any"],
  meaning: (args, { coerce, call }) =>
    args.every((arg) => isNumeric(dataType(arg)))
      ? coerce(arithmeticOf(symbol, args, "try"))
      : call("tryeval", coerce(arithmeticOf(symbol, args, "ansi"))),
});

export const TRY_ARITHMETIC: readonly ScalarFunction[] = [
  tried("try_add", "+"),
  tried("try_subtract", "-"),
  tried("try_multiply", "*"),
  tried("try_divide", "/"),
  tried("try_mod", "%"),
];
