import type { LogicalPlan } from "../../logical/plan.ts";
import type { PhysicalPlan } from "../plan.ts";
import { physicalPlans } from "../tree.ts";
import { chooseJoin } from "./join-ladder.ts";
import { buildJoin, joinFacts } from "./join-selection.ts";
import { SIDES } from "./join-sides.ts";
import type { Strategy } from "./strategy.ts";

const isBroadcastStage = (plan: LogicalPlan): boolean =>
  plan.kind === "LogicalQueryStage" && plan.physical.kind === "QueryStage" && plan.physical.role === "Broadcast";

const relinked = (fragment: PhysicalPlan, logical: LogicalPlan): PhysicalPlan => ({
  ...physicalPlans.mapChildren(fragment, (child) => relinked(child, logical)),
  logical,
});

/** When adaptive execution plans a query again, what has started to run stays as it is. */
export const logicalQueryStageStrategy: Strategy = {
  name: "LogicalQueryStageStrategy",
  apply(plan, planner) {
    if (plan.kind === "LogicalQueryStage") return relinked(plan.physical, plan);
    if (plan.kind !== "Join") return undefined;
    const broadcastSide = SIDES.find((side) => isBroadcastStage(plan[side]));
    if (!broadcastSide) return undefined;
    const choice = chooseJoin({ ...joinFacts(plan, planner.context.settings), broadcastSide });
    return buildJoin(plan, choice, planner.plan(plan.left), planner.plan(plan.right));
  },
};
