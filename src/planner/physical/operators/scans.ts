import type { Table } from "../../catalog/table.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { InMemoryRelation, LogicalPlan } from "../../logical/plan.ts";
import type { Row } from "../../types/value.ts";
import type { Leaf } from "./node.ts";

/** How a scan treats the buckets of a bucketed table. */
export interface BucketUse {
  /** With `bucketed`, each bucket is one partition. Otherwise this says why the files are split by size. */
  readonly read: "bucketed" | "columnsNotRead" | "disabledByPlanner" | "disabledBySetting";
  /** The buckets that can hold matching rows, when the filters rule some out. */
  readonly selected?: readonly number[] | undefined;
  /** A smaller number of partitions to fold the buckets into, to match the other side of a join. */
  readonly coalescedTo?: number | undefined;
}

/** Its output is the data columns that are needed, then all the partition columns. */
export interface FileScan extends Leaf {
  readonly kind: "FileScan";
  readonly table: Table;
  /** Decide which directories are read. No Filter repeats them. */
  readonly partitionFilters: readonly Expression[];
  /** Offered to the file reader, which may skip blocks with them. A Filter above still checks every row. */
  readonly dataFilters: readonly Expression[];
  /** The partitions that are listed, as indexes into `table.partitionValues`. All of them when absent. */
  readonly partitions?: readonly number[] | undefined;
  /** Whether it yields batches of columns rather than rows. */
  readonly batched: boolean;
  readonly buckets?: BucketUse | undefined;
}

export interface LocalTableScan extends Leaf {
  readonly kind: "LocalTableScan";
  readonly rows: readonly Row[];
}

export interface RDDScan extends Leaf {
  readonly kind: "RDDScan";
  readonly source: "ExistingRDD" | "OneRowRelation";
  readonly rows: readonly Row[];
}

export interface Range extends Leaf {
  readonly kind: "Range";
  readonly start: bigint;
  readonly end: bigint;
  readonly step: bigint;
  readonly splits: number;
}

/** Reads some of `relation.output`. The predicates only skip batches, so a Filter above repeats them. */
export interface InMemoryTableScan extends Leaf {
  readonly kind: "InMemoryTableScan";
  readonly predicates: readonly Expression[];
  readonly relation: InMemoryRelation;
}

/** What adaptive execution leaves in the place of a subtree that turned out to have no rows. */
export interface EmptyRelation extends Leaf {
  readonly kind: "EmptyRelation";
  readonly eliminated: LogicalPlan;
  readonly planId: number;
}

export type Scan = FileScan | LocalTableScan | RDDScan | Range | InMemoryTableScan | EmptyRelation;
