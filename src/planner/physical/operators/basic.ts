import type { Alias, Attribute, Expression, NamedExpression, SortOrder, Udf } from "../../expressions/expression.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { OrderingVerdict } from "../verdicts.ts";
import type { Operator, Unary } from "./node.ts";

export interface Project extends Unary {
  readonly kind: "Project";
  readonly projectList: readonly NamedExpression[];
}

export interface Filter extends Unary {
  readonly kind: "Filter";
  readonly condition: Expression;
}

/** Sorts each partition. A `global` one first requires its partitions to be ranges of the order. */
export interface Sort extends Unary {
  readonly kind: "Sort";
  readonly order: readonly SortOrder[];
  readonly global: boolean;
  /** Why a preparation rule added it. Absent when the query asked for it. */
  readonly reason?: OrderingVerdict | undefined;
}

export interface Expand extends Unary {
  readonly kind: "Expand";
  readonly projections: readonly (readonly Expression[])[];
  readonly output: readonly Attribute[];
}

export interface Window extends Unary {
  readonly kind: "Window";
  readonly windows: readonly Alias[];
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortOrder[];
}

/** Keeps the rows of each group whose `rank` is at most `limit`: once before the shuffle, and once after. */
export interface WindowGroupLimit extends Unary {
  readonly kind: "WindowGroupLimit";
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortOrder[];
  readonly rank: Expression;
  readonly limit: number;
  readonly phase: "Partial" | "Final";
}

/** Its output is `kept`, then `generated`. */
export interface Generate extends Unary {
  readonly kind: "Generate";
  readonly generator: Expression;
  readonly kept: readonly Attribute[];
  readonly outer: boolean;
  readonly generated: readonly Attribute[];
}

/** Keeps the rows from position `offset` up to, not including, position `limit`, which is -1 for no end. */
interface Slice extends Unary {
  readonly limit: number;
  readonly offset: number;
}

/** A limit at the root: the driver takes rows, a partition at a time, until it has enough. */
export interface CollectLimit extends Slice {
  readonly kind: "CollectLimit";
}

export interface GlobalLimit extends Slice {
  readonly kind: "GlobalLimit";
}

export interface LocalLimit extends Unary {
  readonly kind: "LocalLimit";
  readonly limit: number;
}

/** ORDER BY with LIMIT: each partition keeps its best rows in a heap, and one task merges them. */
export interface TakeOrderedAndProject extends Slice {
  readonly kind: "TakeOrderedAndProject";
  readonly order: readonly SortOrder[];
  readonly projectList: readonly NamedExpression[];
}

/** Inputs that are all partitioned alike are united partition by partition: see `outputPartitioning`. */
export interface Union extends Operator {
  readonly kind: "Union";
  readonly inputs: readonly PhysicalPlan[];
}

export interface Coalesce extends Unary {
  readonly kind: "Coalesce";
  readonly count: number;
}

export interface Sample extends Unary {
  readonly kind: "Sample";
  readonly lowerBound: number;
  readonly upperBound: number;
  readonly withReplacement: boolean;
  readonly seed: bigint;
}

/** Spark's BatchEvalPython or, with `arrow`, ArrowEvalPython. */
export interface EvalPython extends Unary {
  readonly kind: "EvalPython";
  readonly arrow: boolean;
  readonly udfs: readonly Udf[];
  readonly results: readonly Attribute[];
}

export interface ScriptTransformation extends Unary {
  readonly kind: "ScriptTransformation";
  readonly script: string;
  readonly output: readonly Attribute[];
  readonly schemaless: boolean;
}

export interface ColumnarToRow extends Unary {
  readonly kind: "ColumnarToRow";
}

export type BasicOperator =
  | Project
  | Filter
  | Sort
  | Expand
  | Window
  | WindowGroupLimit
  | Generate
  | CollectLimit
  | GlobalLimit
  | LocalLimit
  | TakeOrderedAndProject
  | Union
  | Coalesce
  | Sample
  | EvalPython
  | ScriptTransformation
  | ColumnarToRow;
