import { ascending } from "../../planner/expressions/build.ts";
import type { Expression } from "../../planner/expressions/expression.ts";
import type { Row, Value } from "../../planner/types/value.ts";
import { hashKey, keyComparator } from "../keys.ts";
import type { Meter } from "../meter.ts";

/** For a row of the streamed side, the positions of the other side's rows that may match it. */
export type Candidates = (streamed: Row, partition: number) => readonly number[];

/** A way to match rows. It is given the side that is not streamed. */
export type Matcher = (others: readonly Row[], partition: number) => Candidates;

export interface JoinKeys {
  readonly expressions: readonly Expression[];
  readonly ofStreamed: (row: Row) => Row;
  readonly ofOther: (row: Row) => Row;
}

const NONE: readonly number[] = [];
const END = -1;

/** Puts one side in a hash table, and looks each streamed row up. A null key equals nothing. */
export function hashMatcher({ ofStreamed, ofOther }: JoinKeys, meter: Meter): Matcher {
  return (others, builtIn) => {
    // Rows with one key are chained by position: a list for each key would make a large table miss the cache more.
    const latest = new Map<Value, number>();
    const earlier = Int32Array.from(others, (row, position) => {
      meter.report?.(builtIn, { kind: "build", row });
      const key = hashKey(ofOther(row));
      const previous = latest.get(key) ?? END;
      latest.set(key, position);
      return previous;
    });
    const positionsOf = (key: Value): number[] => {
      const positions: number[] = [];
      for (let at = latest.get(key) ?? END; at !== END; at = earlier[at] ?? END) positions.push(at);
      return positions.reverse();
    };
    meter.probed(others.length);
    meter.held(others.length);
    return (row, partition) => {
      const keys = ofStreamed(row);
      const found = keys.includes(null) ? NONE : positionsOf(hashKey(keys));
      meter.probed();
      meter.report?.(partition, { kind: "probe", row, found: found.map((position) => others[position] ?? []) });
      return found;
    };
  };
}

/** Walks both sides once, in step. It trusts that they are sorted, and never goes back. */
export function mergeMatcher({ expressions, ofStreamed, ofOther }: JoinKeys, meter: Meter): Matcher {
  const compare = keyComparator(expressions.map(ascending));
  return (others) => {
    let cursor = 0;
    let run: { readonly keys: Row; readonly positions: number[] } | undefined;
    return (streamed, partition) => {
      const keys = ofStreamed(streamed);
      if (keys.includes(null)) return NONE;
      if (run) meter.compared();
      if (run && compare(keys, run.keys) === 0) return run.positions;
      run = { keys, positions: [] };
      for (let other = others[cursor]; other; other = others[++cursor]) {
        const otherKeys = ofOther(other);
        const order = otherKeys.includes(null) ? 1 : compare(keys, otherKeys);
        meter.compared();
        meter.report?.(partition, { kind: "compare", streamed, other, order });
        if (order < 0) break;
        if (order === 0) run.positions.push(cursor);
      }
      meter.held(run.positions.length);
      return run.positions;
    };
  };
}

/** Offers every row to every row. */
export function loopMatcher(meter: Meter): Matcher {
  return (others) => {
    const everyRow = [...others.keys()];
    meter.held(others.length);
    return () => everyRow;
  };
}
