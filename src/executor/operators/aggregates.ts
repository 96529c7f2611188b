import { notModelled } from "../../planner/errors.ts";
import { attribute } from "../../planner/expressions/build.ts";
import type { AggregateCall, Attribute } from "../../planner/expressions/expression.ts";
import type { Accumulator, AggregateBuffer } from "../../planner/expressions/function-definition.ts";
import { toAttribute } from "../../planner/expressions/named.ts";
import { dataType } from "../../planner/expressions/properties.ts";
import type { PhysicalAggregate } from "../../planner/physical/operators/aggregates.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Row } from "../../planner/types/value.ts";
import { adjacentGroups, hashKey, predicate, projection } from "../keys.ts";
import type { Partitions, Run } from "../operator.ts";

/** One aggregate function in one phase. */
export interface Aggregator extends Accumulator {
  /** Takes in an input row: its arguments or, in a later phase, a buffer from the phase before. */
  add(buffer: AggregateBuffer, row: Row): void;
}

export function aggregator(
  call: AggregateCall,
  input: readonly Attribute[],
  buffers: readonly Attribute[] = [],
): Aggregator {
  const accumulator = call.fn.accumulator?.(call);
  if (!accumulator) throw notModelled(`running ${call.fn.name}`, call.span);
  if (call.phase === "partialMerge" || call.phase === "final") {
    const bufferOf = projection(buffers, input);
    return { ...accumulator, add: (buffer, row) => accumulator.merge(buffer, bufferOf(row)) };
  }
  const argsOf = projection(call.args, input);
  const passes = predicate(call.filter, input);
  return { ...accumulator, add: (buffer, row) => (passes(row) ? accumulator.update(buffer, argsOf(row)) : undefined) };
}

const finishes = ({ phase }: AggregateCall): boolean => phase === "final" || phase === "complete";

export function aggregate(plan: PhysicalAggregate, { input, meter }: Run): Partitions {
  const columns = output(plan.child);
  const keysOf = projection(plan.groupBy, columns);
  const calls = plan.aggregates.map((call, index) => {
    const buffers = plan.buffers[index] ?? [];
    const yields = finishes(call) ? [attribute(call.fn.name, call.resultId, dataType(call))] : buffers;
    return { call, yields, ...aggregator(call, columns, buffers) };
  });
  const resultOf = projection(plan.results, [
    ...plan.groupBy.map(toAttribute),
    ...calls.flatMap(({ yields }) => yields),
  ]);

  function reduce(group: readonly Row[]): Row {
    const cells = group[0] ? [...keysOf(group[0])] : [];
    for (const { call, create, add, finish } of calls) {
      const buffer = create();
      for (const row of group) add(buffer, row);
      cells.push(...(finishes(call) ? [finish(buffer)] : buffer));
    }
    return resultOf(cells);
  }

  function groupsOf(rows: readonly Row[]): readonly (readonly Row[])[] {
    // Without GROUP BY there is one group, even of no rows.
    if (plan.groupBy.length === 0) return [rows];
    if (plan.kind === "SortAggregate") {
      meter.compared(rows.length);
      return adjacentGroups(rows, keysOf);
    }
    meter.probed(rows.length);
    const groups = Map.groupBy(rows, (row) => hashKey(keysOf(row)));
    meter.held(groups.size);
    return [...groups.values()];
  }

  return input(plan.child).map((rows) => groupsOf(rows).map(reduce));
}
