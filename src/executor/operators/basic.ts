import { compile } from "../../planner/expressions/evaluate.ts";
import type {
  CollectLimit,
  Expand,
  Filter,
  Generate,
  GlobalLimit,
  Project,
  Union,
} from "../../planner/physical/operators/basic.ts";
import { output, outputPartitioning } from "../../planner/physical/properties/index.ts";
import type { Row } from "../../planner/types/value.ts";
import { predicate, projection } from "../keys.ts";
import type { Partitions, Run } from "../operator.ts";
import { perPartition } from "../partition-id.ts";

export function project(plan: Project, { input }: Run): Partitions {
  const projectionIn = perPartition(plan, ({ projectList, child }) => projection(projectList, output(child)));
  return input(plan.child).map((rows, partition) => rows.map(projectionIn(partition)));
}

export function filter(plan: Filter, { input }: Run): Partitions {
  const predicateIn = perPartition(plan, ({ condition, child }) => predicate(condition, output(child)));
  return input(plan.child).map((rows, partition) => rows.filter(predicateIn(partition)));
}

export function expand({ child, projections }: Expand, { input, meter }: Run): Partitions {
  const copies = projections.map((list) => projection(list, output(child)));
  return input(child).map((rows) => {
    meter.producing(rows.length * copies.length);
    return rows.flatMap((row) => copies.map((copy) => copy(row)));
  });
}

export function generate({ child, generator, kept, outer, generated }: Generate, { input, meter }: Run): Partitions {
  const generate = compile(generator, output(child));
  const keep = projection(kept, output(child));
  const padding = generated.map(() => null);
  const expandRow = (row: Row): Row[] => {
    const made = (generate(row) ?? []) as readonly (Row | null)[];
    const rows = made.length === 0 && outer ? [padding] : made;
    meter.producing(rows.length);
    return rows.map((cells) => [...keep(row), ...(cells ?? padding)]);
  };
  return input(child).map((rows) => rows.flatMap(expandRow));
}

/** CollectLimit gathers the partitions itself. GlobalLimit trusts that there is only one. */
export function limit({ kind, child, limit: end, offset }: CollectLimit | GlobalLimit, { input }: Run): Partitions {
  const partitions = kind === "CollectLimit" ? [input(child).flat()] : input(child);
  return partitions.map((rows) => rows.slice(offset, end < 0 ? undefined : end));
}

/** Inputs that are partitioned alike stay so: partition i of each becomes part of partition i. */
export function union(plan: Union, { input }: Run): Partitions {
  const inputs = plan.inputs.map(input);
  if (outputPartitioning(plan).kind === "unknown") return inputs.flat();
  return (inputs[0] ?? []).map((_, index) => inputs.flatMap((partitions) => partitions[index] ?? []));
}
