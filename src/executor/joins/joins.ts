import { PlanError } from "../../planner/errors.ts";
import type {
  BroadcastHashJoin,
  BroadcastNestedLoopJoin,
  CartesianProduct,
  PhysicalJoin,
  ShuffledJoin,
} from "../../planner/physical/operators/joins.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import { otherSide } from "../../planner/physical/strategies/join-sides.ts";
import { projection } from "../keys.ts";
import type { Partitions, Run } from "../operator.ts";
import { joinRows, unmatched } from "./join-rows.ts";
import { hashMatcher, type JoinKeys, loopMatcher, type Matcher, mergeMatcher } from "./matchers.ts";

/** The side whose rows are read one at a time: the one that is not built. */
export function streamedSide(join: PhysicalJoin): Side {
  if ("buildSide" in join) return otherSide(join.buildSide);
  return join.joinType === "RightOuter" ? "right" : "left";
}

export function joinKeys(join: BroadcastHashJoin | ShuffledJoin): JoinKeys {
  const keysOf = (side: Side): JoinKeys["ofOther"] => projection(join[`${side}Keys`], output(join[side]));
  const side = streamedSide(join);
  return { expressions: join.leftKeys, ofStreamed: keysOf(side), ofOther: keysOf(otherSide(side)) };
}

/** The partitions of the streamed side, and of the other. */
export function joinInputs(join: PhysicalJoin, { input }: Run): [streamed: Partitions, others: Partitions] {
  const [left, right] = [input(join.left), input(join.right)];
  return streamedSide(join) === "left" ? [left, right] : [right, left];
}

/** Task i joins partition i of each side, and sees no other rows. */
export function shuffledJoin(join: ShuffledJoin, run: Run): Partitions {
  const [streamed, others] = joinInputs(join, run);
  if (streamed.length !== others.length) {
    const counts = `${streamed.length} and ${others.length}`;
    throw new PlanError(
      "UNEQUAL_PARTITION_COUNTS",
      `${join.kind} pairs its inputs' partitions one to one, but they have ${counts}.`,
      join.span,
    );
  }
  const match = (join.kind === "SortMergeJoin" ? mergeMatcher : hashMatcher)(joinKeys(join), run.meter);
  const { stream, leftovers } = joinRows(join, streamedSide(join), run.meter);
  return streamed.map((rows, partition) => {
    const other = unmatched(others[partition] ?? []);
    return stream(rows, other, match(other.rows, partition), partition).concat(leftovers(other, partition));
  });
}

/** Every task reads the one partition of a broadcast. Without the broadcast, it has only a piece of that side. */
function broadcastJoin(
  join: PhysicalJoin,
  match: Matcher,
  [streamed, others]: readonly [Partitions, Partitions],
  { meter }: Run,
): Partitions {
  const { stream, leftovers } = joinRows(join, streamedSide(join), meter);
  const copies = others.map((rows, partition) => ({ other: unmatched(rows), candidates: match(rows, partition) }));
  const joined = streamed.map((rows, partition) => {
    const copy = copies[partition % copies.length];
    return copy ? stream(rows, copy.other, copy.candidates, partition) : [];
  });
  // No one task knows whether a broadcast row matched somewhere, so the driver gathers their marks.
  const gathered = copies.flatMap(({ other }) => leftovers(other, joined.length));
  return gathered.length > 0 ? [...joined, gathered] : joined;
}

export function broadcastHashJoin(join: BroadcastHashJoin, run: Run): Partitions {
  const keys = joinKeys(join);
  let [streamed, others] = joinInputs(join, run);
  if (join.nullAware && others.some((rows) => rows.length > 0)) {
    // NOT IN is unknown, and so not true, once a null on either side meets a row of the other.
    const buildHasNull = others.some((rows) => rows.some((row) => keys.ofOther(row).includes(null)));
    streamed = streamed.map((rows) => rows.filter((row) => !buildHasNull && !keys.ofStreamed(row).includes(null)));
  }
  return broadcastJoin(join, hashMatcher(keys, run.meter), [streamed, others], run);
}

export function broadcastNestedLoopJoin(join: BroadcastNestedLoopJoin, run: Run): Partitions {
  return broadcastJoin(join, loopMatcher(run.meter), joinInputs(join, run), run);
}

/** A task for each pair of partitions. */
export function cartesianProduct(join: CartesianProduct, run: Run): Partitions {
  const [lefts, rights] = joinInputs(join, run);
  const match = loopMatcher(run.meter);
  const { stream } = joinRows(join, "left", run.meter);
  run.meter.worked(lefts.length * rights.length);
  return lefts.flatMap((left, i) =>
    rights.map((right, j) => {
      const partition = i * rights.length + j;
      return stream(left, unmatched(right), match(right, partition), partition);
    }),
  );
}
