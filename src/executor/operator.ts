import type { PlanContext } from "../planner/context.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import type { Row } from "../planner/types/value.ts";
import type { Meter } from "./meter.ts";

/** What `doExecute` returns: an RDD, which is a list of partitions of rows. */
export type Partitions = readonly (readonly Row[])[];

/** What an operator runs with. */
export interface Run {
  readonly context: PlanContext;
  readonly meter: Meter;
  /** How many partitions a scan deals a table's rows into, when it does not read buckets. */
  readonly scanPartitions: number;
  /** Runs a child, and counts its rows as this operator's input. */
  input(child: PhysicalPlan): Partitions;
}
