import { notModelled } from "../../planner/errors.ts";
import { attribute } from "../../planner/expressions/build.ts";
import { compile } from "../../planner/expressions/evaluate.ts";
import type { AggregateCall, Attribute, WindowExpression } from "../../planner/expressions/expression.ts";
import { dataType } from "../../planner/expressions/properties.ts";
import { expressions } from "../../planner/expressions/tree.ts";
import type { Window, WindowGroupLimit } from "../../planner/physical/operators/basic.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Row, Value } from "../../planner/types/value.ts";
import { adjacentGroups, projection } from "../keys.ts";
import type { Meter } from "../meter.ts";
import type { Partitions, Run } from "../operator.ts";
import { aggregator } from "./aggregates.ts";
import { type Bounds, frameFinder, PEERS } from "./window-frames.ts";

/** A value for each row of a sorted window partition. */
type WindowColumn = (rows: readonly Row[]) => Value[];

function aggregateColumn(
  call: AggregateCall,
  columns: readonly Attribute[],
  framesOf: (rows: readonly Row[]) => (index: number) => Bounds,
  meter: Meter,
): WindowColumn {
  const { create, add, finish } = aggregator(call, columns);
  return (rows) => {
    const frameOf = framesOf(rows);
    let buffer = create();
    let [first, next] = [0, 0];
    return rows.map((_, index) => {
      const [start, end] = frameOf(index);
      // A frame that only grows keeps its buffer. One that loses a row starts over.
      if (start !== first) [buffer, first, next] = [create(), start, start];
      meter.worked(Math.max(0, end - next));
      while (next < end) add(buffer, rows[next++] ?? []);
      return detached(finish(buffer));
    });
  };
}

/** A list that is still the buffer's would go on growing. */
const detached = (value: Value): Value => (Array.isArray(value) ? [...value] : value);

function windowColumn(
  { call, orderBy, frame = PEERS }: WindowExpression,
  columns: readonly Attribute[],
  { context, meter }: Run,
): WindowColumn {
  const framesOf = frameFinder(frame, orderBy, columns, context);
  if (call.kind === "AggregateCall") return aggregateColumn(call, columns, framesOf, meter);
  const behaviour = call.kind === "Call" && call.fn.window;
  if (!behaviour) throw notModelled("running this window function", call.span);
  const peersOf = frameFinder(PEERS, orderBy, columns, context);
  const argsOf = projection(call.args, columns);
  return (rows) => {
    const [peers, frames] = [peersOf(rows), framesOf(rows)];
    return behaviour.evaluate(
      rows.map((row, index) => ({ args: argsOf(row), peers: peers(index), frame: frames(index) })),
    );
  };
}

export function window(plan: Window, run: Run): Partitions {
  const columns = output(plan.child);
  const keysOf = projection(plan.partitionBy, columns);
  const computed = plan.windows.map(({ child }): WindowColumn => {
    const [over] = expressions.collect(child, "WindowExpression");
    if (!over) return (rows) => rows.map(compile(child, columns));
    // The optimizer may wrap the window in more arithmetic, as it does for a decimal sum.
    const result = attribute("window", run.context.nextId(), dataType(over));
    const around = compile(expressions.transformDown(child, { WindowExpression: () => result }), [result]);
    const column = windowColumn(over, columns, run);
    return (rows) => column(rows).map((value) => around([value]));
  });
  const extend = (group: readonly Row[]): Row[] => {
    run.meter.held(group.length);
    const values = computed.map((column) => column(group));
    return group.map((row, index) => [...row, ...values.map((column) => column[index] ?? null)]);
  };
  return run.input(plan.child).map((rows) => adjacentGroups(rows, keysOf).flatMap(extend));
}

export function windowGroupLimit({ child, rank, partitionBy, orderBy, limit }: WindowGroupLimit, run: Run): Partitions {
  const ranksOf = windowColumn({ kind: "WindowExpression", call: rank, partitionBy, orderBy }, output(child), run);
  const keysOf = projection(partitionBy, output(child));
  const best = (group: readonly Row[]): Row[] => {
    const ranks = ranksOf(group);
    return group.filter((_, index) => Number(ranks[index]) <= limit);
  };
  return run.input(child).map((rows) => adjacentGroups(rows, keysOf).flatMap(best));
}
