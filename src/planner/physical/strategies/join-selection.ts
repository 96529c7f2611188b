import { semanticEquals } from "../../expressions/canonical.ts";
import type { Join } from "../../logical/plan.ts";
import { type EquiJoinKeys, equiJoinKeys, operandsBySide } from "../../optimizer/equi-join-keys.ts";
import type { Settings } from "../../settings/settings.ts";
import { statistics } from "../../statistics/statistics.ts";
import type { PhysicalJoin } from "../operators/joins.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { JoinChoice, JoinFacts, Side, SideFacts } from "./join-choice.ts";
import { chooseJoin } from "./join-ladder.ts";
import type { Strategy } from "./strategy.ts";

/**
 * Picks one of five operators for a join, in three moves:
 *
 * 1. Reduce the join to a few facts: its type, whether it has keys, two size estimates, hints and settings.
 *    Nothing else counts. Not row counts, not skew, not whether the inputs are already partitioned or sorted.
 * 2. Walk down the ladder in join-ladder.ts until a step applies.
 * 3. Build that step's operator. It only states what it needs; EnsureRequirements adds the Exchanges and Sorts.
 */
export const joinSelection: Strategy = {
  name: "JoinSelection",
  apply(plan, planner) {
    if (plan.kind !== "Join") return undefined;
    const choice = chooseJoin(joinFacts(plan, planner.context.settings));
    return buildJoin(plan, choice, planner.plan(plan.left), planner.plan(plan.right));
  },
};

/** The optimizer writes `a NOT IN (SELECT b ...)` as an anti join on `a = b OR isnull(a = b)`, which has no keys. */
function notInKeys(join: Join): EquiJoinKeys | undefined {
  if (join.joinType !== "LeftAnti" || join.condition?.kind !== "Or") return undefined;
  const { left: equality, right: test } = join.condition;
  if (equality.kind !== "Comparison" || equality.operator !== "=") return undefined;
  if (test.kind !== "IsNull" || !semanticEquals(test.child, equality)) return undefined;
  const operands = operandsBySide(equality, join);
  return operands && { leftKeys: [operands[0]], rightKeys: [operands[1]], otherCondition: undefined };
}

export function joinFacts(join: Join, settings: Settings): JoinFacts {
  const about = (side: Side): SideFacts => {
    const input = join[side];
    return {
      sizeInBytes: statistics(input).sizeInBytes,
      hint: join.hint[side]?.strategy,
      measured: input.kind === "LogicalQueryStage" && input.measured !== undefined,
    };
  };
  return {
    joinType: join.joinType,
    hasKeys: equiJoinKeys(join) !== undefined,
    nullAware: settings.nullAwareAntiJoin && notInKeys(join) !== undefined,
    left: about("left"),
    right: about("right"),
    settings,
  };
}

export function buildJoin(join: Join, choice: JoinChoice, left: PhysicalPlan, right: PhysicalPlan): PhysicalJoin {
  const { joinType, exists } = join;
  const buildSide = choice.build?.side ?? "right";
  const nullAware = choice.ladder === "nullAware";
  const keys = nullAware ? notInKeys(join) : equiJoinKeys(join);
  // The two loops test the whole condition on every pair. The other three match by key, then test what is left.
  const looping = { left, right, joinType, exists, choice, condition: join.condition };
  const keyed = {
    ...looping,
    leftKeys: keys?.leftKeys ?? [],
    rightKeys: keys?.rightKeys ?? [],
    condition: keys?.otherCondition,
  };
  switch (choice.operator) {
    case "BroadcastHashJoin":
      return { ...keyed, kind: choice.operator, buildSide, nullAware };
    case "ShuffledHashJoin":
      return { ...keyed, kind: choice.operator, buildSide };
    case "SortMergeJoin":
      return { ...keyed, kind: choice.operator };
    case "BroadcastNestedLoopJoin":
      return { ...looping, kind: choice.operator, buildSide };
    case "CartesianProduct":
      // It has no join type of its own, and Spark reports even a CROSS JOIN as inner.
      return { ...looping, kind: choice.operator, joinType: "Inner" };
  }
}
