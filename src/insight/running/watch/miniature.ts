import { type RunEvent, type RunResult, runPlan } from "../../../executor/index.ts";
import { streamedSide } from "../../../executor/joins/joins.ts";
import { hashKey, keyComparator, projection } from "../../../executor/keys.ts";
import type { Partitions } from "../../../executor/operator.ts";
import { hashPartitioner } from "../../../executor/partitioner.ts";
import type { PlanContext } from "../../../planner/context.ts";
import { ascending } from "../../../planner/expressions/build.ts";
import type { Expression } from "../../../planner/expressions/expression.ts";
import { dataType } from "../../../planner/expressions/properties.ts";
import type { PhysicalPlan } from "../../../planner/index.ts";
import type { Sort } from "../../../planner/physical/operators/basic.ts";
import { type AnyExchange, isExchange } from "../../../planner/physical/operators/exchanges.ts";
import { isShuffledJoin, type PhysicalJoin } from "../../../planner/physical/operators/joins.ts";
import { output } from "../../../planner/physical/properties/index.ts";
import type { Side } from "../../../planner/physical/strategies/join-choice.ts";
import type { Row } from "../../../planner/types/value.ts";
import { fewRows, type KeyedRow } from "./few-rows.ts";

const TASKS = 3;

/** A product has a task for each pair of partitions. */
const PRODUCT_PARTITIONS = 2;

/** A nested loop takes a step for every pair, so it gets fewer rows. */
const MOST_ROWS = { keyed: { streamed: 9, other: 6 }, looped: { streamed: 5, other: 3 } };

export type Omitted = "Exchange" | "Sort";

/** One side of a join, with what stands between its rows and the join. */
export interface Feed {
  readonly source: PhysicalPlan;
  readonly exchange: AnyExchange | undefined;
  readonly sort: Sort | undefined;
  readonly keys: readonly Expression[];
}

export type Miniature = Readonly<Record<Side, Feed & { readonly partitions: Partitions }>>;

export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({ left: make("left"), right: make("right") });

function feedOf(join: PhysicalJoin, side: Side): Feed {
  const input = join[side];
  const sort = join.kind === "SortMergeJoin" && input.kind === "Sort" && input.reason ? input : undefined;
  const below = sort?.child ?? input;
  const moved = below.kind === "ReusedExchange" ? below.exchange : below;
  const exchange = isExchange(moved) && moved.reason ? moved : undefined;
  return { source: exchange?.child ?? below, exchange, sort, keys: "leftKeys" in join ? join[`${side}Keys`] : [] };
}

/** A few of the rows that reach a join, in a few partitions. A side that arrives partitioned or sorted still does. */
export function miniature(join: PhysicalJoin, context: PlanContext): Miniature {
  const feeds = bySide((side) => feedOf(join, side));
  const keysOf = bySide((side) => projection(feeds[side].keys, output(join[side])));
  const taskOf = hashPartitioner(feeds.left.keys.map(dataType), TASKS);
  const keyed = bySide((side) =>
    runPlan(feeds[side].source, context).rows.map((row): KeyedRow => {
      const keys = keysOf[side](row);
      return { row, key: keys.length === 0 || keys.includes(null) ? undefined : hashKey(keys), task: taskOf(keys) };
    }),
  );
  const most = MOST_ROWS["leftKeys" in join ? "keyed" : "looped"];
  const picked = fewRows(
    keyed,
    bySide((side) => (side === streamedSide(join) ? most.streamed : most.other)),
  );

  return bySide((side) => {
    const feed = feeds[side];
    const count = join.kind === "CartesianProduct" ? PRODUCT_PARTITIONS : TASKS;
    const home = (row: Row, index: number): number =>
      isShuffledJoin(join) && !feed.exchange ? taskOf(keysOf[side](row)) : index % count;
    const partitions = Array.from({ length: count }, (_, task) =>
      picked[side].filter((row, index) => home(row, index) === task),
    );
    if (join.kind === "SortMergeJoin" && !feed.sort) {
      const compare = keyComparator(feed.keys.map(ascending));
      for (const rows of partitions) rows.sort((a, b) => compare(keysOf[side](a), keysOf[side](b)));
    }
    return { ...feed, partitions };
  });
}

/** One run of a miniature. */
export interface Take extends RunResult {
  readonly join: PhysicalJoin;
  readonly sides: Readonly<
    Record<Side, { readonly exchange: AnyExchange | undefined; readonly sort: Sort | undefined }>
  >;
  eventsOf(operator: PhysicalPlan): readonly RunEvent[];
}

export function take(planned: PhysicalJoin, scene: Miniature, without: readonly Omitted[], context: PlanContext): Take {
  const scans = new Map<PhysicalPlan, Partitions>();
  const sides = bySide((side) => {
    const { keys, partitions, ...feed } = scene[side];
    const scan: PhysicalPlan = { kind: "LocalTableScan", output: output(planned[side]), rows: [] };
    scans.set(scan, partitions);
    const kept = without.includes("Exchange") ? undefined : feed.exchange;
    const exchange: AnyExchange | undefined =
      kept?.kind === "Exchange"
        ? { ...kept, child: scan, partitioning: { kind: "hash", keys, count: TASKS } }
        : kept && { ...kept, child: scan };
    const sort = feed.sort && !without.includes("Sort") ? { ...feed.sort, child: exchange ?? scan } : undefined;
    return { exchange, sort, input: sort ?? exchange ?? scan };
  });
  const join = { ...planned, left: sides.left.input, right: sides.right.input };
  const events: RunEvent[] = [];
  const result = runPlan(join, context, {
    onEvent: (event) => events.push(event),
    override: (plan) => scans.get(plan),
  });
  const byOperator = Map.groupBy(events, ({ operator }) => operator);
  return { ...result, join, sides, eventsOf: (operator) => byOperator.get(operator) ?? [] };
}
