import { isInnerLike, type JoinStrategyHint } from "../../logical/join.ts";
import type { JoinOperator } from "../operators/joins.ts";
import { ignoredHints } from "./ignored-hints.ts";
import type { JoinChoice, JoinFacts, Side, StepName, StepReason, StepVerdict } from "./join-choice.ts";
import { isHinted, isSmall, isWorthHashing, preferredBuild, SIDES, type SideTest } from "./join-sides.ts";

type Finding = Pick<StepVerdict, "applies" | "reason" | "sides" | "build">;
type Test = (facts: JoinFacts, operator: JoinOperator) => Finding;
type Step = readonly [name: StepName, operator: JoinOperator, test: Test];

/**
 * Spark does not cost the five joins against each other. It goes down a ladder and takes the first step that
 * applies: hints first, then sizes, then whatever can still do the job.
 */
const LADDERS: Record<JoinChoice["ladder"], readonly Step[]> = {
  // With keys, matching rows can be found by hashing or sorting.
  withKeys: [
    ["broadcastHint", "BroadcastHashJoin", aSide(isHinted("broadcast"), "noHint")],
    ["mergeHint", "SortMergeJoin", withHint("merge", canMerge)],
    ["shuffleHashHint", "ShuffledHashJoin", aSide(isHinted("shuffle_hash"), "noHint")],
    ["replicateHint", "CartesianProduct", withHint("shuffle_replicate_nl", isInner)],
    ["broadcastBySize", "BroadcastHashJoin", aSide(isSmall)],
    ["shuffleHashBySize", "ShuffledHashJoin", aSide(isWorthHashing, "sortMergePreferred")],
    ["sortMerge", "SortMergeJoin", canMerge],
    ["cartesianProduct", "CartesianProduct", isInner],
    ["nestedLoopFallback", "BroadcastNestedLoopJoin", lastResort],
  ],
  // Without keys, every row must meet every row. The only question is how they get together.
  withoutKeys: [
    ["broadcastHint", "BroadcastNestedLoopJoin", aSide(isHinted("broadcast"), "noHint")],
    ["replicateHint", "CartesianProduct", withHint("shuffle_replicate_nl", isInner)],
    ["broadcastBySize", "BroadcastNestedLoopJoin", aSide(isSmall)],
    ["cartesianProduct", "CartesianProduct", isInner],
    ["nestedLoopFallback", "BroadcastNestedLoopJoin", lastResort],
  ],
  // One null anywhere in a NOT IN subquery rejects every row, so every task must see all of it, however large.
  nullAware: [
    [
      "nullAwareAntiJoin",
      "BroadcastHashJoin",
      () => ({ applies: true, reason: "notIn", build: { side: "right", reason: "joinType" } }),
    ],
  ],
};

/** A step that builds a side: it applies when at least one side passes the test. */
function aSide(test: SideTest, sharedReason?: "noHint" | "sortMergePreferred"): Test {
  return (facts, operator) => {
    const sides = SIDES.map((side) => ({ side, sizeInBytes: facts[side].sizeInBytes, ...test(facts, side, operator) }));
    const [first, second] = sides.filter((side) => side.qualifies);
    if (first) {
      const build = second ? preferredBuild(facts, operator) : ({ side: first.side, reason: "onlyCandidate" } as const);
      return { applies: true, reason: first.reason === "hinted" ? "hinted" : "sideQualifies", sides, build };
    }
    // An illegal side is news only where the user's hint asked for it.
    const shared = sides.every(
      ({ reason }) => reason === sharedReason || (reason === "illegalSide" && sharedReason !== "noHint"),
    );
    return { applies: false, reason: shared && sharedReason ? sharedReason : "noSideQualifies", sides };
  };
}

/** A step that builds no side, so that its hint may stand on either. */
function withHint(hint: JoinStrategyHint, isPossible: Test): Test {
  return (facts, operator) => {
    if (facts.left.hint !== hint && facts.right.hint !== hint) return { applies: false, reason: "noHint" };
    const finding = isPossible(facts, operator);
    return finding.applies ? { applies: true, reason: "hinted" } : finding;
  };
}

const finding = (applies: boolean, yes: StepReason, no: StepReason): Finding => ({
  applies,
  reason: applies ? yes : no,
});

/** Merging works at any size, because sorting can spill to disk. */
function canMerge({ joinType }: JoinFacts): Finding {
  return finding(joinType !== "LeftSingle", "keysSortable", "singleJoinCannotMerge");
}

/** A task of a Cartesian product sees one pair of partitions, so it cannot tell that a row matched nowhere. */
function isInner({ joinType }: JoinFacts): Finding {
  return finding(isInnerLike(joinType), "innerJoin", "notInnerJoin");
}

/** Broadcasts a side of any size. It may run out of memory, but nothing else can compute this join. */
function lastResort(facts: JoinFacts, operator: JoinOperator): Finding {
  return { applies: true, reason: "lastResort", build: preferredBuild(facts, operator) };
}

/** When adaptive execution plans a join again, a broadcast that is under way is not wasted. */
const keepBroadcast = (side: Side, hashes: boolean): Step => [
  "broadcastStage",
  hashes ? "BroadcastHashJoin" : "BroadcastNestedLoopJoin",
  () => ({ applies: true, reason: "alreadyBroadcast", build: { side, reason: "onlyCandidate" } }),
];

/** Picks a join operator, and keeps the verdict of every step. */
export function chooseJoin(facts: JoinFacts): JoinChoice {
  const ladder = facts.nullAware ? "nullAware" : facts.hasKeys ? "withKeys" : "withoutKeys";
  let chosen: StepVerdict | undefined;
  const first = facts.broadcastSide ? [keepBroadcast(facts.broadcastSide, ladder !== "withoutKeys")] : [];
  const steps = [...first, ...LADDERS[ladder]].map(([step, operator, test]) => {
    const found = test(facts, operator);
    const outcome = chosen ? "notReached" : found.applies ? "chosen" : "rejected";
    const verdict: StepVerdict = { step, operator, outcome, ...found };
    if (outcome === "chosen") chosen = verdict;
    return verdict;
  });
  if (!chosen) throw new Error("A ladder must end in a step that always applies.");
  const { step: winner, operator, build } = chosen;
  return { facts, ladder, steps, winner, operator, build, ignoredHints: ignoredHints(facts, steps) };
}
