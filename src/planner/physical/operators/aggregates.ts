import type { AggregateCall, Attribute, Expression, NamedExpression } from "../../expressions/expression.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { Unary } from "./node.ts";

/**
 * One phase of an aggregation. A call's `phase` says what it reads and what it yields:
 *
 * | phase        | reads           | yields                                   |
 * |--------------|-----------------|------------------------------------------|
 * | partial      | its `args`      | its `buffers`                            |
 * | partialMerge | its `buffers`   | its `buffers`                            |
 * | final        | its `buffers`   | the attribute whose id is its `resultId` |
 * | complete     | its `args`      | the attribute whose id is its `resultId` |
 *
 * A `distinct` call only keeps the word for show: the phases below it have removed the duplicates.
 */
interface AnyAggregate extends Unary {
  readonly groupBy: readonly NamedExpression[];
  readonly aggregates: readonly AggregateCall[];
  /** For each call, the columns in which its running state travels between phases. */
  readonly buffers: readonly (readonly Attribute[])[];
  /** The calls' states or results inside this operator, as the formatted plan lists them. */
  readonly aggregateAttributes: readonly Attribute[];
  /** Computed from the grouping columns and what the calls yield. */
  readonly results: readonly NamedExpression[];
  /** Rows that agree on these must meet in one partition. Absent for a phase that works on any partition. */
  readonly clusterBy?: readonly Expression[] | undefined;
}

export interface HashAggregate extends AnyAggregate {
  readonly kind: "HashAggregate";
}

export interface ObjectHashAggregate extends AnyAggregate {
  readonly kind: "ObjectHashAggregate";
}

export interface SortAggregate extends AnyAggregate {
  readonly kind: "SortAggregate";
}

export type PhysicalAggregate = HashAggregate | ObjectHashAggregate | SortAggregate;

export const isAggregate = (plan: PhysicalPlan): plan is PhysicalAggregate => "aggregates" in plan;
