import { type Choice, canBroadcast, type Join, type Settings } from "./api.ts";

export function selectJoin(join: Join, settings: Settings): Choice {
  // One step of the ladder, and only half of it.
  if (canBroadcast(join.joinType, "right") && join.right.sizeInBytes <= settings.broadcastThreshold) {
    return { operator: "BroadcastHashJoin", buildSide: "right" };
  }
  return { operator: "SortMergeJoin" };
}
