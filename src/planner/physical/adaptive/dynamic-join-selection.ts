import type { HintInfo, JoinStrategyHint } from "../../logical/join.ts";
import type { Join, LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { equiJoinKeys } from "../../optimizer/equi-join-keys.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Rule } from "../../tree/rules.ts";
import type { Side } from "../strategies/join-choice.ts";
import { canBuild, otherSide } from "../strategies/join-sides.ts";
import { finishedShuffle } from "./stages.ts";

const partitionBytes = (plan: LogicalPlan): readonly number[] =>
  (plan.kind === "LogicalQueryStage" && finishedShuffle(plan.physical)?.partitionBytes) || [];

function isMostlyEmpty(sizes: readonly number[], settings: Settings): boolean {
  const filled = sizes.filter((bytes) => bytes > 0).length;
  return filled > 0 && filled / sizes.length < settings.nonEmptyPartitionRatio;
}

function adviceFor(join: Join, side: Side, settings: Settings): JoinStrategyHint | undefined {
  const sizes = partitionBytes(join[side]);
  if (sizes.length === 0) return undefined;
  // A task of a shuffled join ends at once if it has no row to find a match for. A broadcast would lose that.
  const keepsUnmatched = ["LeftOuter", "RightOuter", "LeftAnti"].includes(join.joinType);
  const skipsTasks = isMostlyEmpty(sizes, settings)
    ? !keepsUnmatched
    : keepsUnmatched && isMostlyEmpty(partitionBytes(join[otherSide(side)]), settings);
  const avoidsBroadcast = skipsTasks && canBuild("BroadcastHashJoin", join.joinType, side);
  const { adaptiveHashJoinThreshold: limit, advisoryPartitionSize } = settings;
  const hashes = advisoryPartitionSize <= limit && sizes.every((bytes) => bytes <= limit);
  if (avoidsBroadcast) return hashes ? "shuffle_hash" : "no_broadcast_hash";
  return hashes ? "prefer_shuffle_hash" : undefined;
}

/** Passes on to JoinSelection, as hints, what the sizes of single partitions show. The user's own hints stay. */
export const dynamicJoinSelection: Rule<LogicalPlan> = {
  name: "DynamicJoinSelection",
  apply: (root, { settings }) =>
    plans.transformDown(root, {
      Join(join) {
        function hintFor(side: Side): HintInfo | undefined {
          const strategy = adviceFor(join, side, settings);
          return join.hint[side] ?? (strategy && { strategy });
        }
        return equiJoinKeys(join) && { ...join, hint: { left: hintFor("left"), right: hintFor("right") } };
      },
    }),
};
