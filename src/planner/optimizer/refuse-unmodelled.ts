import { notModelled } from "../errors.ts";
import { dataType } from "../expressions/data-type.ts";
import type { Expression } from "../expressions/expression.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { plans } from "../logical/tree.ts";
import { containsType } from "../types/type-properties.ts";
import { includingSubqueries } from "./support/subqueries.ts";

const holdsMap = (key: Expression): boolean => containsType(dataType(key), ({ kind }) => kind === "map");

function refuseMapKeys(keys: readonly Expression[]): undefined {
  const key = keys.find(holdsMap);
  if (key) throw notModelled("maps as grouping or partitioning keys", key.span);
}

/** Refuses the plans that Spark would change with a rule that has no counterpart here. */
export function refuseUnmodelled(root: LogicalPlan): void {
  includingSubqueries(root, (plan) =>
    plans.transformDown(plan, {
      Aggregate: ({ groupBy }) => refuseMapKeys(groupBy),
      RepartitionByExpression: ({ keys }) => refuseMapKeys(keys),
    }),
  );
}
