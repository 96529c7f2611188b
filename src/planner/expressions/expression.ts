import type { OfKind, TreeNode } from "../tree/node.ts";
import type { DataType } from "../types/data-type.ts";
import type { Value } from "../types/value.ts";
import type { AggregateFunction, ScalarFunction } from "./function-definition.ts";
import type { SubqueryExpression } from "./subquery.ts";
import type { UnresolvedExpression } from "./unresolved.ts";

/** What overflow or bad input does: fail, give null or wrap as before ANSI mode, or give null as `try_` does. */
export type EvalMode = "ansi" | "legacy" | "try";

interface Unary extends TreeNode {
  readonly child: Expression;
}

interface Binary extends TreeNode {
  readonly left: Expression;
  readonly right: Expression;
}

export interface Literal extends TreeNode {
  readonly kind: "Literal";
  readonly value: Value;
  readonly type: DataType;
}

/** A column. Two attributes are the same column when their ids are equal. */
export interface Attribute extends TreeNode {
  readonly kind: "Attribute";
  readonly name: string;
  readonly id: number;
  readonly type: DataType;
  readonly nullable: boolean;
  readonly qualifier: readonly string[];
}

export interface Alias extends Unary {
  readonly kind: "Alias";
  readonly name: string;
  readonly id: number;
  readonly qualifier?: readonly string[] | undefined;
  /** Spark keeps an alias that carries metadata, even where it only repeats a column's name. */
  readonly hasMetadata?: boolean | undefined;
}

/** A column of the enclosing query, read inside a subquery. It is a leaf. */
export interface OuterReference extends TreeNode {
  readonly kind: "OuterReference";
  readonly attribute: Attribute;
}

export interface And extends Binary {
  readonly kind: "And";
}

export interface Or extends Binary {
  readonly kind: "Or";
}

export interface Not extends Unary {
  readonly kind: "Not";
}

export type ComparisonOperator = "=" | "<=>" | "<" | "<=" | ">" | ">=";

export interface Comparison extends Binary {
  readonly kind: "Comparison";
  readonly operator: ComparisonOperator;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "div";

export interface Arithmetic extends Binary {
  readonly kind: "Arithmetic";
  readonly operator: ArithmeticOperator;
  /** Written as a function, and shown so. */
  readonly spelling?: "mod";
  readonly mode: EvalMode;
}

export interface IsNull extends Unary {
  readonly kind: "IsNull";
}

export interface IsNotNull extends Unary {
  readonly kind: "IsNotNull";
}

export interface In extends Unary {
  readonly kind: "In";
  readonly list: readonly Expression[];
}

export interface InSet extends Unary {
  readonly kind: "InSet";
  readonly values: readonly Value[];
}

export type Branch = readonly [when: Expression, then: Expression];

export interface CaseWhen extends TreeNode {
  readonly kind: "CaseWhen";
  readonly branches: readonly Branch[];
  readonly otherwise?: Expression | undefined;
}

export interface If extends TreeNode {
  readonly kind: "If";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Coalesce extends TreeNode {
  readonly kind: "Coalesce";
  readonly args: readonly Expression[];
}

export interface Cast extends Unary {
  readonly kind: "Cast";
  readonly type: DataType;
  readonly mode: EvalMode;
  /** Written by the user, and so part of the column's generated name. */
  readonly explicit?: boolean | undefined;
}

export interface GetStructField extends Unary {
  readonly kind: "GetStructField";
  readonly ordinal: number;
  /** As the user spelt it. */
  readonly name?: string | undefined;
}

/** A scalar function, generator or ranking function of the function table. */
export interface Call extends TreeNode {
  readonly kind: "Call";
  readonly fn: ScalarFunction;
  readonly args: readonly Expression[];
  /** For a function with a `meaning`: its arguments as written. They are shown, but are not children. */
  readonly written?: readonly Expression[] | undefined;
  readonly mode: EvalMode;
}

export type AggregateMode = "complete" | "partial" | "partialMerge" | "final";

export interface AggregateCall extends TreeNode {
  readonly kind: "AggregateCall";
  readonly fn: AggregateFunction;
  readonly args: readonly Expression[];
  readonly mode: EvalMode;
  readonly phase: AggregateMode;
  readonly distinct: boolean;
  readonly filter?: Expression | undefined;
  /** The id of the attribute that holds its result in a physical aggregate. */
  readonly resultId: number;
}

export interface SortOrder extends Unary {
  readonly kind: "SortOrder";
  readonly direction: "ASC" | "DESC";
  readonly nulls: "FIRST" | "LAST";
}

/** An end of a window frame that is not an offset. */
export interface FrameBoundary extends TreeNode {
  readonly kind: "FrameBoundary";
  readonly boundary: "unboundedPreceding" | "currentRow" | "unboundedFollowing";
}

/** An end is a FrameBoundary or an offset, negative for PRECEDING. */
export interface WindowFrame extends TreeNode {
  readonly kind: "WindowFrame";
  readonly unit: "rows" | "range";
  readonly lower: Expression;
  readonly upper: Expression;
}

export interface WindowExpression extends TreeNode {
  readonly kind: "WindowExpression";
  readonly call: Expression;
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortOrder[];
  /** Absent only before analysis. */
  readonly frame?: WindowFrame | undefined;
}

export interface LambdaVariable extends TreeNode {
  readonly kind: "LambdaVariable";
  readonly name: string;
  readonly id: number;
  readonly type: DataType;
  readonly nullable: boolean;
}

export interface Lambda extends TreeNode {
  readonly kind: "Lambda";
  readonly body: Expression;
  readonly parameters: readonly LambdaVariable[];
}

/** Stands for `definitions[index]` of the With that has the same id. */
export interface CommonReference extends TreeNode {
  readonly kind: "CommonReference";
  readonly withId: number;
  readonly index: number;
  readonly type: DataType;
  readonly nullable: boolean;
}

/** Lets BETWEEN and NULLIF read an operand twice and compute it once. The optimizer removes it. */
export interface With extends Unary {
  readonly kind: "With";
  readonly id: number;
  readonly definitions: readonly Expression[];
}

/** A function of the user's, whose body Spark cannot see. */
export interface Udf extends TreeNode {
  readonly kind: "Udf";
  readonly runtime: "python" | "arrow" | "pandas" | "scala";
  readonly name: string;
  readonly args: readonly Expression[];
  readonly type: DataType;
  readonly nullable: boolean;
  readonly deterministic: boolean;
  /** The same for every call of one function. */
  readonly definitionId?: number | undefined;
  /** What a Scala function declares. It is never given null for a primitive. */
  readonly parameters?: readonly { readonly type: DataType; readonly primitive: boolean }[] | undefined;
  readonly resultId: number;
}

export type Expression =
  | Literal
  | Attribute
  | Alias
  | OuterReference
  | And
  | Or
  | Not
  | Comparison
  | Arithmetic
  | IsNull
  | IsNotNull
  | In
  | InSet
  | CaseWhen
  | If
  | Coalesce
  | Cast
  | GetStructField
  | Call
  | AggregateCall
  | SortOrder
  | FrameBoundary
  | WindowFrame
  | WindowExpression
  | LambdaVariable
  | Lambda
  | CommonReference
  | With
  | Udf
  | SubqueryExpression
  | UnresolvedExpression;

export type ExpressionOf<K extends Expression["kind"]> = OfKind<Expression, K>;

/** An output column of a resolved plan. */
export type NamedExpression = Attribute | Alias;
