import { semanticKey } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { isShuffledJoin } from "../operators/joins.ts";
import { alternatives } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import { outputPartitioning } from "../properties/index.ts";
import { SIDES } from "../strategies/join-sides.ts";

/** Where each of `wanted` stands among `keys`, if the two lists differ in order alone. */
function permutation(keys: readonly Expression[], wanted: readonly Expression[]): number[] | undefined {
  if (keys.length !== wanted.length) return undefined;
  const unused = Map.groupBy(keys.entries(), ([, key]) => semanticKey(key));
  const positions = wanted.map((key) => unused.get(semanticKey(key))?.shift()?.[0]);
  return positions.every((position) => position !== undefined) ? positions : undefined;
}

/** `hash(a, b)` is not `hash(b, a)`, but a join may list its keys in any order. It takes the one that is on offer. */
export function reorderJoinKeys(plan: PhysicalPlan): PhysicalPlan {
  if (!isShuffledJoin(plan) || plan.leftKeys.length < 2) return plan;
  const offers = SIDES.map((side) => ({ keys: plan[`${side}Keys`], offered: outputPartitioning(plan[side]) }));
  const plainFirst = offers.toSorted((a, b) => Number(a.offered.kind !== "hash") - Number(b.offered.kind !== "hash"));
  const positions = plainFirst
    .flatMap(({ keys, offered }) =>
      alternatives(offered).map((one) => one.kind === "hash" && permutation(keys, one.keys)),
    )
    .find(Boolean);
  if (!positions || positions.every((position, index) => position === index)) return plan;
  const reorder = (keys: readonly Expression[]): Expression[] => positions.flatMap((position) => keys[position] ?? []);
  return { ...plan, leftKeys: reorder(plan.leftKeys), rightKeys: reorder(plan.rightKeys) };
}
