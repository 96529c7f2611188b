import type { PhysicalPlan } from "../planner/physical/plan.ts";
import type { Row } from "../planner/types/value.ts";

/** One thing that a task did. An operator that passes a row on unchanged passes the same object. */
export type TaskEvent =
  /** An Exchange sent a row from this partition to partition `to`. */
  | { readonly kind: "send"; readonly row: Row; readonly to: number }
  /** A hash join put a row of its build side into its table. */
  | { readonly kind: "build"; readonly row: Row }
  /** A hash join looked a row up, and found these. */
  | { readonly kind: "probe"; readonly row: Row; readonly found: readonly Row[] }
  /** A merge join compared the keys of the rows at its two cursors. */
  | { readonly kind: "compare"; readonly streamed: Row; readonly other: Row; readonly order: number }
  /** A join tried a pair of rows against its condition. */
  | { readonly kind: "pair"; readonly streamed: Row; readonly other: Row; readonly matched: boolean }
  /** A join has tried every candidate for a row of its streamed side. */
  | { readonly kind: "streamed"; readonly row: Row }
  /** A join produced a row, from a pair or from one row alone. */
  | { readonly kind: "emit"; readonly row: Row; readonly streamed: Row | undefined; readonly other: Row | undefined }
  /** The task is done, and these are its rows. */
  | { readonly kind: "output"; readonly rows: readonly Row[] };

export type RunEvent = TaskEvent & { readonly operator: PhysicalPlan; readonly partition: number };
