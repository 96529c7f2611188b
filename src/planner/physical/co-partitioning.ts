import { sameExpressions, semanticKey } from "../expressions/canonical.ts";
import type { Expression } from "../expressions/expression.ts";
import { zip } from "../optimizer/support/lists.ts";
import type { Settings } from "../settings/settings.ts";
import { alternatives, type Partitioning, partitionCount } from "./partitioning.ts";
import { satisfies } from "./properties/satisfies.ts";
import type { DistributionUnmet } from "./verdicts.ts";

/**
 * A shuffled join pairs partition 0 with partition 0, 1 with 1, and so on. It is not enough that each side keeps
 * equal keys together: both must send a key to the same number. So one side leads, and the other follows it.
 */
export interface JoinInput {
  readonly keys: readonly Expression[];
  /** It must already keep equal keys together. */
  readonly partitioning: Partitioning;
  /** An Exchange makes this partitioning right here, so changing it costs no further shuffle. */
  readonly freshlyShuffled: boolean;
}

const usable = ({ keys, partitioning }: JoinInput): readonly Partitioning[] =>
  alternatives(partitioning).filter((one) => satisfies(one, { kind: "clustered", keys }));

const countOf = (input: JoinInput): number => partitionCount(input.partitioning);

/** Whether both sides hash the two ends of the same equalities, in the same order, into as many partitions. */
export function inStep(a: JoinInput, b: JoinInput): boolean {
  const pairs = (lefts: readonly Expression[], rights: readonly Expression[]): string[] =>
    zip(lefts, rights).map((pair) => pair.map(semanticKey).join(" = "));
  const equalities = new Set(pairs(a.keys, b.keys));
  const agree = (p: Partitioning, q: Partitioning): boolean => {
    if (p.kind === "single" || q.kind === "single") return partitionCount(p) === partitionCount(q);
    if (p.kind !== "hash" || q.kind !== "hash" || p.coalesced?.join() !== q.coalesced?.join()) return false;
    return (
      p.count === q.count &&
      p.keys.length === q.keys.length &&
      pairs(p.keys, q.keys).every((pair) => equalities.has(pair))
    );
  };
  return usable(a).some((p) => usable(b).some((q) => agree(p, q)));
}

/** Why no Exchange on the other side could copy this side's partitioning, if none could. */
function cannotLead(input: JoinInput, settings: Settings): DistributionUnmet | undefined {
  for (const one of usable(input)) {
    if (one.kind === "range") return "rangesCannotBeMatched";
    if (one.kind !== "hash" || one.coalesced) return "tooFewPartitions";
    // Fewer keys would be correct, but have fewer distinct values, and Spark fears the skew.
    if (settings.requireAllKeysForCoPartition && !sameExpressions(one.keys, input.keys)) {
      return one.keys.length < input.keys.length ? "onlySomeJoinKeys" : "keysPairDifferently";
    }
  }
  return undefined;
}

/** A side that needs no shuffle leads if it can, and among equals the one with more partitions. */
function chooseLeader(inputs: readonly JoinInput[], settings: Settings): JoinInput | undefined {
  const able = inputs.filter((input) => !cannotLead(input, settings));
  const settled = able.filter((input) => !input.freshlyShuffled);
  // When there is no shuffle to save, Spark will not settle for fewer partitions than it is set to use.
  const candidates =
    settled.length > 0 ? settled : able.filter((input) => countOf(input) >= settings.shufflePartitions);
  return candidates.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

/** The partitioning of `keys` that is in step with the leader. */
function following(leader: JoinInput, keys: readonly Expression[]): Partitioning {
  const [led] = usable(leader);
  const partners = new Map(zip(leader.keys.map(semanticKey), keys).toReversed());
  const partnerOf = (key: Expression): Expression => partners.get(semanticKey(key)) ?? key;
  return { kind: "hash", keys: led?.kind === "hash" ? led.keys.map(partnerOf) : keys, count: countOf(leader) };
}

export interface Realignment {
  readonly reason: DistributionUnmet;
  readonly remedy: Partitioning;
}

/** For each side of a join, the shuffle that it needs to be in step with the other, if it needs one. */
export function realign(inputs: readonly JoinInput[], settings: Settings): (Realignment | undefined)[] {
  const leader = chooseLeader(inputs, settings);
  return inputs.map((input) => {
    const obstacle = cannotLead(input, settings);
    if (!leader) {
      const remedy: Partitioning = { kind: "hash", keys: input.keys, count: settings.shufflePartitions };
      return { reason: obstacle ?? "tooFewPartitions", remedy };
    }
    if (input === leader || inStep(leader, input)) return undefined;
    const difference = countOf(input) === countOf(leader) ? "keysPairDifferently" : "partitionCountDiffers";
    return { reason: obstacle ?? difference, remedy: following(leader, input.keys) };
  });
}
