import { chooseJoin } from "../../../planner/physical/strategies/join-ladder.ts";
import { DEFAULT_SETTINGS } from "../../../planner/settings/settings.ts";
import type { Subject } from "./subject.ts";

const JOIN_TYPES = ["Inner", "Inner", "LeftOuter", "RightOuter", "FullOuter", "LeftSemi", "LeftAnti"] as const;
const HINTS = [undefined, undefined, "broadcast", "merge", "shuffle_hash", "shuffle_replicate_nl"] as const;

/** Small figures that sit on each boundary: the threshold of 10, a third of the other side, and 10 × 20 partitions. */
const SIZES = [5, 10, 10, 11, 30, 33, 89, 90, 199, 200, 600, 900];

export const joinSelection: Subject = {
  groups: ["sizes", "shuffled-hash", "hints", "no-keys"],
  draw(group, random) {
    const isHinted = group === "hints" || (group === "no-keys" && random.chance(0.5));
    const drawSide = () => ({ sizeInBytes: random.pick(SIZES), hint: isHinted ? random.pick(HINTS) : undefined });
    const join = {
      joinType: random.pick(JOIN_TYPES),
      hasKeys: group !== "no-keys",
      left: drawSide(),
      right: drawSide(),
    };
    if (group === "hints" && !join.left.hint && !join.right.hint) return undefined;
    const settings = {
      broadcastThreshold: random.chance(0.1) ? -1 : 10,
      preferSortMergeJoin: group !== "shuffled-hash",
      shufflePartitions: 20,
    };
    const { operator, build } = chooseJoin({
      ...join,
      left: { ...join.left, sizeInBytes: BigInt(join.left.sizeInBytes) },
      right: { ...join.right, sizeInBytes: BigInt(join.right.sizeInBytes) },
      settings: { ...DEFAULT_SETTINGS, ...settings },
    });
    return { args: [join, settings], expected: { operator, buildSide: build?.side } };
  },
};
