import type { Attribute, SortOrder } from "../../planner/expressions/expression.ts";
import type { Sort, TakeOrderedAndProject } from "../../planner/physical/operators/basic.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Row } from "../../planner/types/value.ts";
import { keyComparator, projection, sortKeys } from "../keys.ts";
import type { Meter } from "../meter.ts";
import type { Partitions, Run } from "../operator.ts";

function sorter(
  order: readonly SortOrder[],
  columns: readonly Attribute[],
  meter: Meter,
): (rows: readonly Row[]) => Row[] {
  const keysOf = sortKeys(order, columns);
  const compare = keyComparator(order);
  return (rows) => {
    let comparisons = 0;
    const keyed = rows.map((row) => ({ row, keys: keysOf(row) }));
    keyed.sort((a, b) => {
      comparisons++;
      return compare(a.keys, b.keys);
    });
    meter.compared(comparisons);
    return keyed.map(({ row }) => row);
  };
}

export function sort({ child, order }: Sort, { input, meter }: Run): Partitions {
  const partitions = input(child);
  for (const rows of partitions) meter.held(rows.length);
  return partitions.map(sorter(order, output(child), meter));
}

export function takeOrderedAndProject(plan: TakeOrderedAndProject, { input, meter }: Run): Partitions {
  const sorted = sorter(plan.order, output(plan.child), meter);
  const best = (rows: readonly Row[]): Row[] => sorted(rows).slice(0, plan.limit);
  const kept = best(input(plan.child).flatMap(best));
  meter.held(kept.length);
  return [kept.slice(plan.offset).map(projection(plan.projectList, output(plan.child)))];
}
