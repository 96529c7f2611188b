import type { PhysicalJoin } from "../../planner/physical/operators/joins.ts";
import { output } from "../../planner/physical/properties/index.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import { otherSide } from "../../planner/physical/strategies/join-sides.ts";
import type { Row } from "../../planner/types/value.ts";
import { predicate } from "../keys.ts";
import type { Meter } from "../meter.ts";
import { tooManyRows } from "../subqueries.ts";
import type { Candidates } from "./matchers.ts";

/** The side that is not streamed, with a mark on each row that has matched. */
export interface OtherSide {
  readonly rows: readonly Row[];
  readonly matched: Uint8Array;
}

export const unmatched = (rows: readonly Row[]): OtherSide => ({ rows, matched: new Uint8Array(rows.length) });

/** What a join type makes of matches. It is the same whichever algorithm finds them. */
export interface JoinRows {
  /** One task's pass over its streamed rows, in their order. */
  stream(rows: readonly Row[], other: OtherSide, candidates: Candidates, partition: number): Row[];
  /** What the other side's rows give, once every row that could match them has been streamed. */
  leftovers(other: OtherSide, partition: number): Row[];
}

/** What a row gives on its own, knowing whether it matched. */
function aloneRule(
  { joinType, left, right }: PhysicalJoin,
  side: Side,
): (row: Row, matched: boolean) => Row | undefined {
  const nulls = output(side === "left" ? right : left).map(() => null);
  if (side === "right") {
    const padded = joinType === "RightOuter" || joinType === "FullOuter";
    return (row, matched) => (padded && !matched ? [...nulls, ...row] : undefined);
  }
  switch (joinType) {
    case "LeftOuter":
    case "LeftSingle":
    case "FullOuter":
      return (row, matched) => (matched ? undefined : [...row, ...nulls]);
    case "LeftSemi":
      return (row, matched) => (matched ? row : undefined);
    case "LeftAnti":
      return (row, matched) => (matched ? undefined : row);
    case "Existence":
      return (row, matched) => [...row, matched];
    default:
      return () => undefined;
  }
}

export function joinRows(join: PhysicalJoin, streamedSide: Side, meter: Meter): JoinRows {
  const passes = predicate(join.condition, [...output(join.left), ...output(join.right)]);
  const streamsLeft = streamedSide === "left";
  const emitsPairs = !["LeftSemi", "LeftAnti", "Existence"].includes(join.joinType);
  const streamedAlone = aloneRule(join, streamedSide);
  const otherAlone = aloneRule(join, otherSide(streamedSide));
  // With keys and no condition, finding a candidate was the whole test.
  const testsPairs = join.condition !== undefined || !("leftKeys" in join);

  const emitter =
    (into: Row[], partition: number) =>
    (row: Row | undefined, streamed?: Row, other?: Row): void => {
      if (!row) return;
      meter.producing();
      meter.report?.(partition, { kind: "emit", row, streamed, other });
      into.push(row);
    };

  return {
    stream(rows, others, candidates, partition) {
      const result: Row[] = [];
      const emit = emitter(result, partition);
      for (const streamed of rows) {
        let matches = 0;
        for (const position of candidates(streamed, partition)) {
          const other = others.rows[position] ?? [];
          // A spread would leave spare room in every row, and triple what the result weighs.
          const pair = streamsLeft ? streamed.concat(other) : other.concat(streamed);
          const matched = passes(pair);
          if (testsPairs) meter.compared();
          else if (!emitsPairs) meter.worked(1);
          meter.report?.(partition, { kind: "pair", streamed, other, matched });
          if (!matched) continue;
          others.matched[position] = 1;
          if (++matches > 1 && join.joinType === "LeftSingle") throw tooManyRows(join.span);
          if (emitsPairs) emit(pair, streamed, other);
          else if (streamsLeft) break;
        }
        meter.report?.(partition, { kind: "streamed", row: streamed });
        emit(streamedAlone(streamed, matches > 0), streamed);
      }
      return result;
    },
    leftovers({ rows, matched }, partition) {
      const result: Row[] = [];
      const emit = emitter(result, partition);
      for (const [position, row] of rows.entries()) emit(otherAlone(row, matched[position] === 1), undefined, row);
      return result;
    },
  };
}
