import type { Side } from "../../../planner/physical/strategies/join-choice.ts";
import type { Row } from "../../../planner/types/value.ts";

/** A row with its join key, which is undefined where it equals nothing, and the task that a shuffle sends it to. */
export interface KeyedRow {
  readonly row: Row;
  readonly key: unknown;
  readonly task: number;
}

const SHARED_KEYS = 5;

/** Deals out of each group in turn, so that any first few are as varied as they can be. */
function interleaved<T>(items: readonly T[], groupOf: (item: T) => unknown): T[] {
  const ranked = [...Map.groupBy(items, groupOf).values()].flatMap((group) => [...group.entries()]);
  return ranked.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** The rows that show most of a join: keys that meet in every task, one that repeats, and one that has no partner. */
export function fewRows(
  sides: Readonly<Record<Side, readonly KeyedRow[]>>,
  most: Readonly<Record<Side, number>>,
): Record<Side, Row[]> {
  const rightKeys = new Set(sides.right.map(({ key }) => key));
  const meeting = new Map(
    sides.left.filter(({ key }) => key !== undefined && rightKeys.has(key)).map(({ key, task }) => [key, task]),
  );
  const shared = new Set(interleaved([...meeting.keys()], (key) => meeting.get(key)).slice(0, SHARED_KEYS));

  function pick(side: Side): Row[] {
    const rows = sides[side];
    const matching = interleaved(
      rows.filter(({ key }) => shared.has(key)),
      ({ key }) => key,
    );
    const lonely = rows.filter(({ key }) => !meeting.has(key));
    const wanted = [...matching.slice(0, shared.size), ...lonely.slice(0, 1), ...matching.slice(shared.size)];
    const picked = new Set([...new Set([...wanted, ...lonely.slice(0, most[side])])].slice(0, most[side]));
    // Copies, since the film tells rows apart by identity and a table may be joined to itself.
    return rows.filter((keyed) => picked.has(keyed)).map(({ row }) => [...row]);
  }
  return { left: pick("left"), right: pick("right") };
}
