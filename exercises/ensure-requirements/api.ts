/** A physical operator. Keys are column names, and every shuffle and bucketed table has 200 partitions. */
export type Plan = { children: Plan[] } & (
  | { operator: "Scan"; table: string; bucketedBy?: string }
  /** The keys are the left side's, then the right side's. */
  | { operator: "SortMergeJoin"; keys: [string, string] }
  | { operator: "BroadcastHashJoin"; keys: [string, string]; buildSide: "left" | "right" }
  | { operator: "PartialAggregate" | "FinalAggregate" | "GlobalSort"; keys: string[] }
  /** The three that you add. */
  | { operator: "Sort"; keys: string[] }
  | { operator: "Exchange"; partitioning: Partitioning }
  | { operator: "BroadcastExchange" }
);

export interface Partitioning {
  kind: "hash" | "range" | "broadcast";
  keys: string[];
}

export interface Distribution {
  kind: "unspecified" | "clustered" | "ordered" | "broadcast";
  keys: string[];
}

export const hashExchange = (keys: string[], child: Plan): Plan => exchange({ kind: "hash", keys }, child);
export const rangeExchange = (keys: string[], child: Plan): Plan => exchange({ kind: "range", keys }, child);
export const broadcastExchange = (child: Plan): Plan => ({ operator: "BroadcastExchange", children: [child] });
export const sort = (keys: string[], child: Plan): Plan => ({ operator: "Sort", keys, children: [child] });

/** How the operator needs the rows of its child at `index` to be spread. */
export function requiredChildDistribution(plan: Plan, index: number): Distribution {
  if (plan.operator === "SortMergeJoin") return { kind: "clustered", keys: plan.keys.slice(index, index + 1) };
  if (plan.operator === "FinalAggregate") return { kind: "clustered", keys: plan.keys };
  if (plan.operator === "GlobalSort") return { kind: "ordered", keys: plan.keys };
  const isBuilt = plan.operator === "BroadcastHashJoin" && plan.buildSide === (index === 0 ? "left" : "right");
  return { kind: isBuilt ? "broadcast" : "unspecified", keys: [] };
}

/** The key by which each partition of that child must be sorted, if any. */
export function requiredChildOrdering(plan: Plan, index: number): string | undefined {
  return plan.operator === "SortMergeJoin" ? plan.keys[index] : undefined;
}

/** Every partitioning that is true of the operator's output. After a join, several may be. */
export function outputPartitioning(plan: Plan): Partitioning[] {
  if (plan.operator === "Scan") return plan.bucketedBy ? [{ kind: "hash", keys: [plan.bucketedBy] }] : [];
  if (plan.operator === "Exchange") return [plan.partitioning];
  if (plan.operator === "BroadcastExchange") return [{ kind: "broadcast", keys: [] }];
  if (plan.operator !== "BroadcastHashJoin") return plan.children.flatMap(outputPartitioning);
  const [streamed = "", built = ""] = plan.buildSide === "right" ? plan.keys : [...plan.keys].reverse();
  return streamedChild(plan)
    .flatMap(outputPartitioning)
    .flatMap(({ kind, keys }) =>
      [keys, keys.map((key) => (key === streamed ? built : key))].map((keys) => ({ kind, keys })),
    );
}

/** Every key by which each partition of the output is sorted. After a merge join, both of its keys are. */
export function outputOrdering(plan: Plan): string[] {
  if (plan.operator === "Sort") return plan.keys;
  if (plan.operator === "SortMergeJoin") return plan.children.flatMap(outputOrdering);
  return plan.operator === "BroadcastHashJoin" ? streamedChild(plan).flatMap(outputOrdering) : [];
}

export function satisfies(offered: Partitioning[], required: Distribution): boolean {
  if (required.kind === "unspecified") return true;
  return offered.some(({ kind, keys }) => {
    if (required.kind === "clustered") return kind === "hash" && keys.every((key) => required.keys.includes(key));
    return kind === (required.kind === "ordered" ? "range" : "broadcast") && keys.join() === required.keys.join();
  });
}

function exchange(partitioning: Partitioning, child: Plan): Plan {
  return { operator: "Exchange", partitioning, children: [child] };
}

function streamedChild(join: Plan): Plan[] {
  return join.children.filter((_, index) => requiredChildDistribution(join, index).kind !== "broadcast");
}
