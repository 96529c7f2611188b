export type Plan =
  | { operator: "FileScan"; partitions: number }
  /** A shuffle into this many partitions. */
  | { operator: "Exchange"; partitions: number; child: Plan }
  /** Merges partitions, without a shuffle, until there are no more than `atMost`. */
  | { operator: "Coalesce"; atMost: number; child: Plan }
  | { operator: "Filter"; child: Plan }
  /** Pairs the partitions of its two sides, which have equally many. */
  | { operator: "SortMergeJoin"; left: Plan; right: Plan };

export function children(plan: Plan): Plan[] {
  if (plan.operator === "SortMergeJoin") return [plan.left, plan.right];
  return plan.operator === "FileScan" ? [] : [plan.child];
}
