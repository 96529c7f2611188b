import type { AtomicTypeName, DataType, StructField } from "../types/data-type.ts";
import type { Row, Value } from "../types/value.ts";
import type { EvalMode, Expression, Literal, SortOrder, WindowFrame } from "./expression.ts";

/** What a definition sees of a call. */
export interface CallSite {
  readonly fn: Pick<Definition, "name" | "label">;
  readonly args: readonly Expression[];
  readonly mode: EvalMode;
}

/** A property that is fixed, or depends on the call. */
export type PerCall<T> = T | ((call: CallSite) => T);

export type TypeClass =
  | AtomicTypeName
  | "any"
  | "numeric"
  | "integral"
  | "decimal"
  | "anyTimestamp"
  | "yearMonthInterval"
  | "dayTimeInterval"
  | "array"
  | "map"
  | "struct";

/** What a parameter accepts. An argument that fits none of a list is cast to the first that it can become. */
export type Parameter = TypeClass | DataType | readonly (TypeClass | DataType)[];

/** What the analyzer lends to a definition that rewrites its own arguments. */
export interface Analysis {
  readonly mode: EvalMode;
  nextId(): number;
  nextSeed(): bigint;
  /** Reads a type, or a list of columns as a struct. */
  parseType(text: string): DataType;
  /** Resolves and coerces a call of another function. */
  call(name: string, ...args: Expression[]): Expression;
  /** Coerces one node whose children are well typed. */
  coerce(expression: Expression): Expression;
  /** The type that all of `types` can become, if there is one. */
  widerType(types: readonly DataType[], strings?: "keepStrings"): DataType | undefined;
  /** Casts all of `args` to one type, or fails. `keepStrings` refuses to mix strings with other types. */
  unify(args: readonly Expression[], strings?: "keepStrings"): readonly Expression[];
}

/** Takes one value for each argument. Each definition states the types that its parameters guarantee. */
export type Evaluator = (...values: never[]) => Value;

/** What Spark shows for a call, given the texts of the arguments. */
export type Printer = (args: readonly string[], call: CallSite) => string;

export interface Signature {
  /** Spark's name for the expression, in lower case: "upper", "like", "row_number". The same for every alias. */
  readonly name: string;
  /** Other names, which print as the function itself does. */
  readonly aliases?: readonly string[];
  /** Other names, which print as they are spelt. */
  readonly spellings?: readonly string[];
  /** Only the planner and DataFrame methods can call it. */
  readonly internal?: boolean;
  readonly takes: readonly Parameter[];
  /** Values for the last parameters, when the call leaves them out. */
  readonly defaults?: readonly Literal[];
  /** How many of the last parameters may be left out, without a default. */
  readonly optional?: number;
  /** The last parameter repeats. */
  readonly variadic?: boolean;
}

interface Definition extends Signature {
  /** Arguments must have their types already: nothing is cast, and a bare NULL passes as it is. */
  readonly strict?: boolean;
  /** Casts, completes or refuses the arguments in ways that `takes` cannot say. It runs first. */
  readonly prepare?: (args: readonly Expression[], analysis: Analysis) => readonly Expression[];
  /** The positions of the arguments that must be constants. */
  readonly constants?: readonly number[];
  /** IGNORE NULLS sets its last parameter to `true`. */
  readonly canIgnoreNulls?: boolean;
  /** Left out where the replacement says it. */
  readonly returns?: PerCall<DataType>;
  readonly nullable?: PerCall<boolean>;
  /** Fixed, whatever ANSI mode says. */
  readonly mode?: EvalMode;
  /** Its name in plans and column names, where that is not `name`. */
  readonly label?: string;
  /** Its text in plans. The default is `label(a, b)`. */
  readonly print?: Printer | undefined;
  /** Its text in generated column names, with the same default. */
  readonly sql?: Printer | undefined;
  /** Flags that Spark shows after the arguments in plans, but not in column names. */
  readonly flags?: PerCall<string>;
  /** What ReplaceExpressions puts in its place. */
  readonly replacement?: (call: CallSite) => Expression;
}

/** A row of a sorted window partition. The positions count from 0, and ends are exclusive. */
export interface WindowRow {
  readonly args: Row;
  /** The rows that sort equal to this one. */
  readonly peers: readonly [start: number, end: number];
  readonly frame: readonly [start: number, end: number];
}

/** A function that exists only with OVER. All of them need an ORDER BY. */
export interface WindowBehaviour {
  /** `offset` is lag and lead, which Spark runs without an aggregate buffer. */
  readonly family: "ranking" | "offset" | "nthValue";
  /** The only frame that it allows. */
  readonly frame?: (call: CallSite) => WindowFrame;
  /** The analyzer gives it the ORDER BY expressions as arguments. */
  readonly takesOrder?: boolean;
  /** A result for each row. */
  readonly evaluate: (partition: readonly WindowRow[]) => Value[];
}

/** A function is declared once: name, typing, nullability, printing and evaluation. */
export interface ScalarFunction extends Definition {
  /**
   * By default a null argument gives null, the optimizer knows it, and `nullable` follows the arguments.
   * `propagated`: the same, but the optimizer does not know. `handled`: the evaluator is given the nulls.
   */
  readonly nulls?: "propagated" | "handled";
  /** An error in an argument gives null. */
  readonly catchesErrors?: boolean;
  readonly nondeterministic?: boolean;
  /** Not folded, even where every argument is a constant. */
  readonly unfoldable?: boolean;
  /** May fail on some rows, so it must not be moved to where it would see more of them. */
  readonly throwable?: (call: CallSite) => boolean;
  /** Has no generated code, which keeps its operator out of whole-stage codegen. */
  readonly interpreted?: boolean;
  /** Its arguments can be reordered without changing its meaning. */
  readonly commutative?: boolean;
  /** It returns an array of structs, one for each generated row. `outer` keeps an input row that generates none. */
  readonly generator?: "inner" | "outer";
  readonly window?: WindowBehaviour;
  /** For a higher-order function: what the lambda at `index` is given. */
  readonly lambda?: (args: readonly Expression[], index: number) => readonly Omit<StructField, "name">[];
  /** The lambda's second parameter is the element's position, and may be left out. */
  readonly takesIndex?: boolean;
  /**
   * What it means in terms of other expressions, built during analysis and coerced like any other.
   * The result becomes the call's only argument, and the arguments as written are kept for printing.
   */
  readonly meaning?: (args: readonly Expression[], analysis: Analysis) => Expression;
  readonly evaluate?: Evaluator;
  /** In place of `evaluate`, where the work depends on the call or on the partition that runs it. */
  readonly compile?: (call: CallSite, partition: number) => Evaluator;
}

/** The state of one group: a value for each field of the function's buffer. */
export type AggregateBuffer = Value[];

export interface Accumulator {
  create(): AggregateBuffer;
  /** Is given every row that passes the FILTER clause, nulls included. */
  update(buffer: AggregateBuffer, args: Row): void;
  merge(buffer: AggregateBuffer, other: Row): void;
  finish(buffer: Row): Value;
}

/** The arguments that a call is held with and, where it differs, the function. */
export interface Variant {
  readonly fn?: AggregateFunction;
  readonly args: readonly Expression[];
}

export interface AggregateFunction extends Definition {
  /** Left out where the function has a replacement. */
  readonly buffer?: (call: CallSite) => readonly StructField[];
  /** By default its steps are expressions. `imperative` has no generated code; `object` needs ObjectHashAggregate. */
  readonly implementation?: "imperative" | "object";
  /** The name of the column that holds its result in a physical aggregate, where that is not its text. */
  readonly resultName?: Printer;
  /** Its result for no rows, where that is not null. */
  readonly emptyResult?: Value;
  /** Folds a WITHIN GROUP clause, which may be empty, into the arguments. */
  readonly withinGroup?: (order: readonly SortOrder[], args: readonly Expression[]) => Variant;
  readonly accumulator?: (call: CallSite) => Accumulator;
}

/** A name that stands for another expression, and leaves no call of its own: `if`, `coalesce`, `int`. */
export interface Shorthand extends Signature {
  readonly expand: (args: readonly Expression[], analysis: Analysis) => Expression;
}

export function forCall<T extends DataType | boolean | string>(property: PerCall<T>, call: CallSite): T {
  return typeof property === "function" ? property(call) : property;
}
