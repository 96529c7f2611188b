/** How an operator's output is spread over partitions: what it offers. Keys are column names. */
export type Partitioning =
  /** A row's partition is a hash of these keys. */
  | { kind: "hash"; keys: string[] }
  /** Each partition holds one stretch of the rows, as sorted by these keys. */
  | { kind: "range"; keys: string[] }
  /** There is one partition. */
  | { kind: "single" }
  /** Rows are dealt out in turn, or nothing is known. */
  | { kind: "roundRobin" | "unknown" }
  /** Every task has every row. */
  | { kind: "broadcast" }
  /** All of these are true at once, as after an inner join. */
  | { kind: "collection"; partitionings: Partitioning[] };

/** How an operator needs its input to be spread: what it requires. */
export type Distribution =
  /** Anything will do. */
  | { kind: "unspecified" }
  /** Rows that agree on all these keys are in the same partition. */
  | { kind: "clustered"; keys: string[] }
  /** By these keys, no row sorts after a row of the next partition. */
  | { kind: "ordered"; keys: string[] }
  /** All rows are in one partition. */
  | { kind: "allTuples" }
  /** Every task has every row. Only a broadcast gives this, and a broadcast gives nothing else that is asked for. */
  | { kind: "broadcast" };
