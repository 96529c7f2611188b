import type { PlanContext } from "../../context.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { PhysicalPlan } from "../plan.ts";

export interface Planner {
  readonly context: PlanContext;
  /** The top of the query, whose rows go to the driver. */
  readonly root: LogicalPlan;
  /** Hands an input back to the whole list of strategies. */
  plan(input: LogicalPlan): PhysicalPlan;
}

/** Knows how to run some shapes of logical plan, and gives `undefined` for the rest. */
export interface Strategy {
  readonly name: string;
  apply(plan: LogicalPlan, planner: Planner): PhysicalPlan | undefined;
}
