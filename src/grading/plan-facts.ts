import { subqueriesOf } from "../planner/physical/inner-plans.ts";
import { isJoin, type PhysicalJoin } from "../planner/physical/operators/joins.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import type { Side } from "../planner/physical/strategies/join-choice.ts";
import { physicalPlans } from "../planner/physical/tree.ts";

/** Every operator that runs for the query, those of its subqueries and cached plans included. */
export function operatorsOf(plan: PhysicalPlan): PhysicalPlan[] {
  return physicalPlans.flatten(plan).flatMap((node) => {
    const cached = node.kind === "InMemoryTableScan" ? [node.relation.cache.executedPlan] : [];
    const planned = subqueriesOf(node).flatMap((subquery) =>
      subquery.kind === "PlannedSubquery" ? [subquery.plan] : [],
    );
    return [node, ...[...planned, ...cached].flatMap(operatorsOf)];
  });
}

/** The tables whose rows flow into this operator, in lower case. */
export function tablesUnder(plan: PhysicalPlan): string[] {
  const names = physicalPlans.flatten(plan).flatMap((node) => {
    if (node.kind === "ReusedExchange") return tablesUnder(node.exchange);
    if (node.kind === "InMemoryTableScan") return tablesUnder(node.relation.cache.executedPlan);
    return node.kind === "FileScan" ? [node.table.name.toLowerCase()] : [];
  });
  return [...new Set(names)];
}

export const reads = (plan: PhysicalPlan, table: string): boolean => tablesUnder(plan).includes(table.toLowerCase());

/** The joins that have one of the two tables on each side. Without tables, every join. */
export function joinsOf(plan: PhysicalPlan, of: readonly [string, string] | undefined): PhysicalJoin[] {
  const joins = operatorsOf(plan).filter(isJoin);
  if (!of) return joins;
  const [a, b] = of;
  return joins.filter(({ left, right }) => (reads(left, a) && reads(right, b)) || (reads(left, b) && reads(right, a)));
}

export const buildSideOf = (join: PhysicalJoin): Side | undefined => ("buildSide" in join ? join.buildSide : undefined);
