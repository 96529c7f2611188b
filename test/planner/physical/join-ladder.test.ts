import { describe, expect, it } from "vitest";
import { chooseJoin } from "../../../src/planner/physical/strategies/join-ladder.ts";
import { DEFAULT_SETTINGS } from "../../../src/planner/settings/settings.ts";
import { MIB } from "./fixture.ts";

const side = (mebibytes, hint = undefined) => ({ sizeInBytes: BigInt(Math.ceil(mebibytes * MIB)), hint });
const [SMALL, LARGE] = [side(1), side(5000)];

const choose = (facts, settings = {}) =>
  chooseJoin({
    joinType: "Inner",
    hasKeys: true,
    left: LARGE,
    right: LARGE,
    ...facts,
    settings: { ...DEFAULT_SETTINGS, ...settings },
  });

const summary = ({ winner, operator, build }) => [winner, operator, build?.side].filter(Boolean).join(" ");

describe("the ladder", () => {
  it.each([
    [{ right: side(10) }, "broadcastBySize BroadcastHashJoin right"],
    [{ right: side(10.000001) }, "sortMerge SortMergeJoin"],
    [{ left: SMALL, right: SMALL }, "broadcastBySize BroadcastHashJoin right"],
    [{ left: SMALL, joinType: "LeftOuter" }, "sortMerge SortMergeJoin"],
    [{ left: SMALL, right: SMALL, joinType: "FullOuter" }, "sortMerge SortMergeJoin"],
    [{ left: side(5000, "shuffle_hash"), joinType: "LeftOuter" }, "shuffleHashHint ShuffledHashJoin left"],
    [{ left: side(5000, "merge"), right: SMALL }, "mergeHint SortMergeJoin"],
    [{ left: SMALL, joinType: "LeftSingle" }, "nestedLoopFallback BroadcastNestedLoopJoin right"],
    [{ hasKeys: false }, "cartesianProduct CartesianProduct"],
    [{ hasKeys: false, joinType: "RightOuter" }, "nestedLoopFallback BroadcastNestedLoopJoin left"],
    [{ hasKeys: false, left: SMALL, joinType: "LeftOuter" }, "broadcastBySize BroadcastNestedLoopJoin left"],
    [{ hasKeys: false, nullAware: true, joinType: "LeftAnti" }, "nullAwareAntiJoin BroadcastHashJoin right"],
  ])("case %# has its winner", (facts, expected) => expect(summary(choose(facts))).toBe(expected));

  it("hashes a side that is at most a third of the other, once merging is not preferred", () => {
    const hashing = (right) => choose({ left: side(300), right }, { preferSortMergeJoin: false });
    expect(summary(hashing(side(100)))).toBe("shuffleHashBySize ShuffledHashJoin right");
    const step = hashing(side(101)).steps.find(({ step }) => step === "shuffleHashBySize");
    expect(step.sides[1]).toMatchObject({ reason: "notMuchSmaller", limit: BigInt(100 * MIB) });
  });

  it("rejects the steps above the winner, with their figures, and does not reach those below", () => {
    const { steps } = choose({});
    expect(steps.map(({ outcome }) => outcome).join()).toMatch(/^(rejected,){6}chosen(,notReached){2}$/);
    expect(steps[4].sides[0]).toMatchObject({
      reason: "aboveThreshold",
      sizeInBytes: LARGE.sizeInBytes,
      limit: 10485760n,
    });
  });
});

describe("an ignored hint", () => {
  it.each([
    [{ left: side(1, "broadcast"), joinType: "LeftOuter" }, "left illegalSide"],
    [{ left: side(1, "merge"), hasKeys: false }, "left needsKeys"],
    [{ right: side(1, "shuffle_replicate_nl"), joinType: "LeftOuter" }, "right notInnerJoin"],
    [{ left: side(1, "merge"), right: side(9, "broadcast") }, "left outranked"],
    [{ left: side(1, "broadcast"), right: side(9, "broadcast") }, "right otherSideBuilt"],
    [{ left: side(1, "merge"), right: side(9, "merge") }, ""],
  ])("case %# has its cause", (facts, expected) => {
    const causes = choose(facts).ignoredHints.map(({ side, cause }) => `${side} ${cause}`);
    expect(causes.join()).toBe(expected);
  });
});
