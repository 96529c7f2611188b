import {
  type Choice,
  canBroadcast,
  canHash,
  type Hint,
  type Join,
  otherSide,
  preferredSide,
  type Settings,
  SIDES,
  type Side,
} from "./api.ts";

type Test = (side: Side) => boolean;

export function selectJoin(join: Join, settings: Settings): Choice {
  const size = (side: Side) => join[side].sizeInBytes;
  const hinted = (hint: Hint) => (side: Side) => join[side].hint === hint;
  const small: Test = (side) => size(side) <= settings.broadcastThreshold;
  const fitsPerPartition: Test = (side) =>
    !settings.preferSortMergeJoin &&
    size(side) < settings.broadcastThreshold * settings.shufflePartitions &&
    size(side) * 3 <= size(otherSide(side));

  function build(operator: Extract<Choice, { buildSide: Side }>["operator"], test: Test, ifBoth: Side) {
    const sides = SIDES.filter(test);
    return sides[0] && { operator, buildSide: sides.length === 2 ? ifBoth : sides[0] };
  }
  const smaller = size("left") < size("right") ? "left" : "right";
  const broadcast = (test: Test) =>
    build("BroadcastHashJoin", (s) => canBroadcast(join.joinType, s) && test(s), smaller);
  const hash = (test: Test) => build("ShuffledHashJoin", (s) => canHash(join.joinType, s) && test(s), smaller);
  const loop = (test: Test) => build("BroadcastNestedLoopJoin", test, preferredSide(join));
  const product: Choice | undefined = join.joinType === "Inner" ? { operator: "CartesianProduct" } : undefined;
  const replicate = SIDES.some(hinted("shuffle_replicate_nl")) ? product : undefined;
  const merge: Choice = { operator: "SortMergeJoin" };

  if (!join.hasKeys) {
    const lastResort: Choice = { operator: "BroadcastNestedLoopJoin", buildSide: preferredSide(join) };
    return loop(hinted("broadcast")) ?? replicate ?? loop(small) ?? product ?? lastResort;
  }
  return (
    broadcast(hinted("broadcast")) ??
    (SIDES.some(hinted("merge")) ? merge : undefined) ??
    hash(hinted("shuffle_hash")) ??
    replicate ??
    broadcast(small) ??
    hash(fitsPerPartition) ??
    merge
  );
}
