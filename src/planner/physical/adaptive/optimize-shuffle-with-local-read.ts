import type { Rule } from "../../tree/rules.ts";
import type { PartitionRead } from "../operators/adaptive.ts";
import type { PhysicalPlan } from "../plan.ts";
import { otherSide } from "../strategies/join-sides.ts";
import { physicalPlans } from "../tree.ts";
import { shuffleReadBy } from "./stages.ts";

function readLocally(reader: PhysicalPlan): PhysicalPlan | undefined {
  const shuffle = shuffleReadBy(reader);
  if (!shuffle || shuffle.partitionBytes.length === 0 || shuffle.exchange.partitioning.kind === "single")
    return undefined;
  const { stage, exchange, mappers, partitionBytes } = shuffle;
  const isUntouchedRebalance = reader === stage && exchange.origin === "REBALANCE_PARTITIONS_BY_NONE";
  if (exchange.origin !== "ENSURE_REQUIREMENTS" && !isUntouchedRebalance) return undefined;
  // About as many tasks as there would have been, shared evenly among the tasks that wrote the shuffle.
  const wanted = reader.kind === "AQEShuffleRead" ? reader.reads.length : partitionBytes.length;
  const length = wanted < mappers ? wanted : wanted - (wanted % mappers);
  const reads = Array.from(
    { length },
    (_, task): PartitionRead => ({ kind: "local", mapper: Math.floor((task * mappers) / length) }),
  );
  return { kind: "AQEShuffleRead", reads, child: stage };
}

/**
 * A join that has become a broadcast no longer needs its inputs grouped by key, but their shuffle files are already
 * written. Each task reads them back on the machine that wrote them, which at least spares the network.
 */
export const optimizeShuffleWithLocalRead: Rule<PhysicalPlan> = {
  name: "OptimizeShuffleWithLocalRead",
  apply(root, { settings }) {
    if (!settings.localShuffleReader) return root;
    const withLocalProbes = (): PhysicalPlan =>
      physicalPlans.transformDown(root, {
        BroadcastHashJoin(join) {
          const side = otherSide(join.buildSide);
          const local = readLocally(join[side]);
          return local && { ...join, [side]: local };
        },
      });
    return readLocally(root) ?? withLocalProbes();
  },
};
