import type { Attribute } from "../../planner/expressions/expression.ts";
import { dataType } from "../../planner/expressions/properties.ts";
import type { BroadcastExchange, Exchange } from "../../planner/physical/operators/exchanges.ts";
import { type Partitioning, partitionCount } from "../../planner/physical/partitioning.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Row } from "../../planner/types/value.ts";
import { keyComparator, projection, sortKeys } from "../keys.ts";
import { STEPS_PER_ROW } from "../meter.ts";
import type { Partitions, Run } from "../operator.ts";
import { firstIndexWhere, hashPartitioner, rangeBounds } from "../partitioner.ts";

/** Says where a row goes, given its partition and its position there. */
type Router = (row: Row, from: number, position: number) => number;

function router(partitioning: Partitioning, columns: readonly Attribute[], partitions: Partitions): Router {
  switch (partitioning.kind) {
    case "hash": {
      const keysOf = projection(partitioning.keys, columns);
      const partitionOf = hashPartitioner(partitioning.keys.map(dataType), partitioning.count);
      return (row) => partitionOf(keysOf(row));
    }
    case "range": {
      const keysOf = sortKeys(partitioning.order, columns);
      const compare = keyComparator(partitioning.order);
      const bounds = rangeBounds(partitions.flat().map(keysOf), partitioning.count, compare);
      return (row) => {
        const keys = keysOf(row);
        return firstIndexWhere(bounds.length, (index) => compare(keys, bounds[index] ?? []) <= 0);
      };
    }
    default:
      return (_, from, position) => (from + position) % partitionCount(partitioning);
  }
}

export function exchange({ child, partitioning }: Exchange, { input, meter }: Run): Partitions {
  const partitions = input(child);
  const route = router(partitioning, output(child), partitions);
  meter.worked(partitionCount(partitioning) * STEPS_PER_ROW);
  const shuffled = Array.from({ length: partitionCount(partitioning) }, (): Row[] => []);
  for (const [from, rows] of partitions.entries()) {
    rows.forEach((row, position) => {
      const to = route(row, from, position);
      shuffled[to]?.push(row);
      meter.report?.(from, { kind: "send", row, to });
    });
    meter.metrics.rowsShuffled += rows.length;
  }
  return shuffled;
}

/** One partition with every row, which each task of the join reads whole. */
export function broadcastExchange({ child }: BroadcastExchange, { input, meter }: Run): Partitions {
  const rows = input(child).flat();
  meter.metrics.rowsBroadcast = rows.length;
  meter.held(rows.length);
  return [rows];
}
