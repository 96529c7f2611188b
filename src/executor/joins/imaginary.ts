import type { BroadcastHashJoin } from "../../planner/physical/operators/joins.ts";
import type { Partitions, Run } from "../operator.ts";
import { joinRows, unmatched } from "./join-rows.ts";
import { joinInputs, joinKeys, streamedSide } from "./joins.ts";
import { mergeMatcher } from "./matchers.ts";

/**
 * The broadcast sort-merge join, which Spark does not have. It runs in the place of a BroadcastHashJoin whose inputs
 * are sorted. Tasks can share a hash table but not a cursor, so each walks the broadcast from its start.
 */
export function broadcastSortMergeJoin(join: BroadcastHashJoin, run: Run): Partitions {
  const [streamed, [broadcast = []]] = joinInputs(join, run);
  const match = mergeMatcher(joinKeys(join), run.meter);
  const { stream } = joinRows(join, streamedSide(join), run.meter);
  run.meter.held(broadcast.length);
  return streamed.map((rows, task) => stream(rows, unmatched(broadcast), match(broadcast, task), task));
}
