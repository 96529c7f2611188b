import { type Choice, canBroadcast, canHash, type Join, preferredSide, type Settings, type Side } from "./api.ts";

export function selectJoin(
  join: Join,
  { broadcastThreshold, preferSortMergeJoin, shufflePartitions }: Settings,
): Choice {
  const { joinType, left, right } = join;
  const bySize: Side[] = right.sizeInBytes <= left.sizeInBytes ? ["right", "left"] : ["left", "right"];
  const hints = [left.hint, right.hint];
  const replicates = joinType === "Inner" && hints.includes("shuffle_replicate_nl");

  if (!join.hasKeys) {
    const operator = "BroadcastNestedLoopJoin";
    const sides = [preferredSide(join), ...bySize];
    for (const buildSide of sides) if (join[buildSide].hint === "broadcast") return { operator, buildSide };
    if (replicates) return { operator: "CartesianProduct" };
    for (const buildSide of sides)
      if (join[buildSide].sizeInBytes <= broadcastThreshold) return { operator, buildSide };
    return joinType === "Inner" ? { operator: "CartesianProduct" } : { operator, buildSide: preferredSide(join) };
  }

  const broadcastable = bySize.filter((side) => canBroadcast(joinType, side));
  const hashable = bySize.filter((side) => canHash(joinType, side));
  for (const buildSide of broadcastable) {
    if (join[buildSide].hint === "broadcast") return { operator: "BroadcastHashJoin", buildSide };
  }
  if (hints.includes("merge")) return { operator: "SortMergeJoin" };
  for (const buildSide of hashable) {
    if (join[buildSide].hint === "shuffle_hash") return { operator: "ShuffledHashJoin", buildSide };
  }
  if (replicates) return { operator: "CartesianProduct" };
  for (const buildSide of broadcastable) {
    if (join[buildSide].sizeInBytes <= broadcastThreshold) return { operator: "BroadcastHashJoin", buildSide };
  }
  for (const buildSide of preferSortMergeJoin ? [] : hashable) {
    const size = join[buildSide].sizeInBytes;
    const fits = size < broadcastThreshold * shufflePartitions && 4 * size <= left.sizeInBytes + right.sizeInBytes;
    if (fits) return { operator: "ShuffledHashJoin", buildSide };
  }
  return { operator: "SortMergeJoin" };
}
