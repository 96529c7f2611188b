import type { Expression, SortOrder } from "../expressions/expression.ts";

/** The form in which a broadcast arrives: a hash table on `keys`, or just the rows. */
export type BroadcastMode =
  | { readonly kind: "hashed"; readonly keys: readonly Expression[]; readonly nullAware: boolean }
  | { readonly kind: "identity" };

export interface HashPartitioning {
  readonly kind: "hash";
  readonly keys: readonly Expression[];
  readonly count: number;
  /** After adaptive coalescing: where each partition ends among those that the shuffle wrote. */
  readonly coalesced?: readonly number[] | undefined;
}

/** How an operator's output rows are spread over partitions: what it offers. */
export type Partitioning =
  | HashPartitioning
  | { readonly kind: "range"; readonly order: readonly SortOrder[]; readonly count: number }
  | { readonly kind: "single" }
  | { readonly kind: "roundRobin"; readonly count: number }
  /** Nothing is known of where a row is. A count of 0 means that the count isn't known either. */
  | { readonly kind: "unknown"; readonly count: number }
  | { readonly kind: "broadcast"; readonly mode: BroadcastMode }
  /** Each of these is true at once, as after an inner join, where either side's keys describe the rows. */
  | { readonly kind: "collection"; readonly partitionings: readonly Partitioning[] };

/** How an operator needs its input rows to be spread: what it requires. */
export type Distribution =
  | { readonly kind: "unspecified" }
  /** Rows that agree on the keys are in the same partition. */
  | { readonly kind: "clustered"; readonly keys: readonly Expression[] }
  /** Every row of a partition sorts before every row of the next. */
  | { readonly kind: "ordered"; readonly order: readonly SortOrder[] }
  /** All rows are in one partition. */
  | { readonly kind: "allTuples" }
  /** Every task has all the rows. */
  | { readonly kind: "broadcast"; readonly mode: BroadcastMode };

/** A sort key that an operator offers. After a merge join on `a = b`, rows sorted by `a` are also sorted by `b`. */
export interface OfferedOrder extends SortOrder {
  readonly equivalents?: readonly Expression[] | undefined;
}

export const SINGLE_PARTITION: Partitioning = { kind: "single" };

export const unknownPartitioning = (count: number): Partitioning => ({ kind: "unknown", count });

export function partitionCount(partitioning: Partitioning): number {
  if (partitioning.kind !== "collection") return "count" in partitioning ? partitioning.count : 1;
  const [first] = partitioning.partitionings;
  return first ? partitionCount(first) : 0;
}

/** The plain partitionings that a collection holds, or the partitioning itself. */
export function alternatives(partitioning: Partitioning): readonly Partitioning[] {
  return partitioning.kind === "collection" ? partitioning.partitionings.flatMap(alternatives) : [partitioning];
}
