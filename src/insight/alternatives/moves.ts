import type { JoinFacts, Side } from "../../planner/physical/strategies/join-choice.ts";
import { otherSide } from "../../planner/physical/strategies/join-sides.ts";
import { roundSize } from "../round-sizes.ts";

export const HINTS = ["broadcast", "merge", "shuffle_hash", "shuffle_replicate_nl"] as const;

export type WrittenHint = (typeof HINTS)[number];

/** A change to what JoinSelection sees, before it is known how to write it in the query. */
export type Move =
  | { readonly lever: "hint"; readonly what: "remove" }
  | { readonly lever: "hint"; readonly what: "add"; readonly side: Side; readonly hint: WrittenHint }
  | { readonly lever: "setting"; readonly what: "broadcastThreshold"; readonly value: number }
  | { readonly lever: "setting"; readonly what: "preferSortMergeJoin" | "nullAwareAntiJoin"; readonly value: boolean }
  /** The side's estimate becomes at most `bytes` if that shrinks it, and otherwise at least `bytes`. */
  | { readonly lever: "size"; readonly what: Side; readonly bytes: number };

/** Past a pebibyte, a threshold or a table is no longer a change that anyone could make. */
export const LARGEST_SIZE = 2 ** 50;

/** The moves worth trying, the gentlest first. */
export function movesFor({ left, right, settings, nullAware }: JoinFacts): Move[] {
  const { broadcastThreshold: threshold, shufflePartitions, shuffledHashJoinFactor, preferSortMergeJoin } = settings;
  const bytes = { left: Number(left.sizeInBytes), right: Number(right.sizeInBytes) };
  const sides: Side[] = bytes.left < bytes.right ? ["left", "right"] : ["right", "left"];
  const thresholds = [
    ...sides.map((side) => roundSize(bytes[side], Math.ceil)).filter((size) => size > threshold),
    -1,
    ...sides.map((side) => roundSize(bytes[side] / 2, Math.floor)),
  ];
  const sizesFor = (side: Side): number[] => {
    const other = bytes[otherSide(side)];
    const hashable = Math.min(threshold * shufflePartitions - 1, other / shuffledHashJoinFactor);
    return [
      threshold,
      threshold + 1,
      Math.floor(hashable),
      other * shuffledHashJoinFactor,
      threshold * shufflePartitions,
    ];
  };
  const isSize = (size: number): boolean => size > 0 && size <= LARGEST_SIZE;
  return [
    ...(left.hint || right.hint ? [{ lever: "hint", what: "remove" } as const] : []),
    ...sides.flatMap((side) => HINTS.map((hint): Move => ({ lever: "hint", what: "add", side, hint }))),
    ...(nullAware ? [{ lever: "setting", what: "nullAwareAntiJoin", value: false } as const] : []),
    { lever: "setting", what: "preferSortMergeJoin", value: !preferSortMergeJoin },
    ...thresholds
      .filter((value) => value === -1 || isSize(value))
      .map((value): Move => ({ lever: "setting", what: "broadcastThreshold", value })),
    ...sides.flatMap((what) =>
      sizesFor(what)
        .filter(isSize)
        .map((size): Move => ({ lever: "size", what, bytes: size })),
    ),
  ];
}

export function afterMove(facts: JoinFacts, move: Move): JoinFacts {
  switch (move.what) {
    case "remove":
      return { ...facts, left: { ...facts.left, hint: undefined }, right: { ...facts.right, hint: undefined } };
    case "add":
      return { ...facts, [move.side]: { ...facts[move.side], hint: facts[move.side].hint ?? move.hint } };
    case "nullAwareAntiJoin":
      return { ...facts, nullAware: false, hasKeys: false };
    case "broadcastThreshold":
    case "preferSortMergeJoin":
      return { ...facts, settings: { ...facts.settings, [move.what]: move.value } };
    default:
      return { ...facts, [move.what]: { ...facts[move.what], sizeInBytes: BigInt(move.bytes) } };
  }
}

/** Every way to pick `count` moves of which no two change the same thing. */
export function combinations(moves: readonly Move[], count: number): Move[][] {
  if (count === 0) return [[]];
  return moves.flatMap((move, index) => {
    const later = moves.slice(index + 1).filter(({ what }) => what !== move.what);
    return combinations(later, count - 1).map((rest) => [move, ...rest]);
  });
}
