import type { BroadcastHashJoin, BroadcastNestedLoopJoin, ShuffledHashJoin } from "../operators/joins.ts";
import type { PhysicalPlan } from "../plan.ts";
import { canBuild, otherSide } from "../strategies/join-sides.ts";

type BuildingJoin = BroadcastHashJoin | ShuffledHashJoin | BroadcastNestedLoopJoin;

/**
 * The input whose rows go through the join one by one, so that their place and order survive it.
 * There is none when the join must finish with a pass over the built side.
 */
export function streamedThrough(join: BuildingJoin): PhysicalPlan | undefined {
  const { joinType, buildSide } = join;
  const onePass = canBuild("BroadcastHashJoin", joinType, buildSide);
  const isLoopedExistence = join.kind === "BroadcastNestedLoopJoin" && joinType === "Existence";
  return onePass && !isLoopedExistence ? join[otherSide(buildSide)] : undefined;
}
