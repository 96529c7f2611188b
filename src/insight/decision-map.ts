import type { LogicalPlan, QueryRequest } from "../planner/index.ts";
import { plans } from "../planner/logical/tree.ts";
import type { JoinOperator } from "../planner/physical/operators/joins.ts";
import type { Side } from "../planner/physical/strategies/join-choice.ts";
import { chooseJoin } from "../planner/physical/strategies/join-ladder.ts";
import { statistics } from "../planner/statistics/statistics.ts";
import type { PlannedJoin } from "./joins.ts";
import { findTable, plannedSize, SIZE_RANGE, withPlannedSize } from "./tables.ts";

/** A place on the map: the base-2 logarithms of the left and the right table's size. */
export type Point = readonly [left: number, right: number];

export interface Region {
  readonly operator: JoinOperator;
  readonly build: Side | undefined;
  readonly outline: readonly Point[];
  /** A place well inside it. */
  readonly middle: Point;
  /** Which way a label has room to run. */
  readonly shape: "wide" | "tall";
}

export interface DecisionMap {
  readonly tables: Readonly<Record<Side, string>>;
  readonly regions: readonly Region[];
}

const COLUMNS_PER_DOUBLING = 8;
const PRECISION = 1 / 32;
/** A stretch this short whose ends agree is taken to hold no boundary. */
const PROBE = 4;

type Verdict = Pick<Region, "operator" | "build">;

/** A stretch of one column in which the same join is chosen. */
interface Run extends Verdict {
  readonly x: number;
  readonly low: number;
  high: number;
}

const alike = (a: Verdict, b: Verdict): boolean => a.operator === b.operator && a.build === b.build;

/** A side's estimate, were one of its tables of the size 2^exponent. */
function estimator(side: LogicalPlan, name: string): (exponent: number) => bigint {
  const known = new Map<number, bigint>();
  return (exponent) => {
    const resized = (): LogicalPlan =>
      plans.transformUp(side, {
        Relation: (scan) =>
          scan.table.name === name ? { ...scan, table: withPlannedSize(scan.table, Math.round(2 ** exponent)) } : scan,
      });
    const size = known.get(exponent) ?? statistics(resized()).sizeInBytes;
    known.set(exponent, size);
    return size;
  };
}

/** Finds a column's boundaries by bisection. */
function runsIn(x: number, choose: (y: number) => Verdict): Run[] {
  const { min, max } = SIZE_RANGE;
  let run: Run = { ...choose(min), x, low: min, high: max };
  const runs = [run];
  const search = (low: number, high: number, atHigh: Verdict): void => {
    if (alike(run, atHigh) && high - low <= PROBE) return;
    const middle = (low + high) / 2;
    if (high - low > PRECISION) {
      search(low, middle, choose(middle));
      search(middle, high, atHigh);
    } else {
      run.high = middle;
      run = { ...atHigh, x, low: middle, high: max };
      runs.push(run);
    }
  };
  search(min, max, choose(max));
  return runs;
}

/** Joins the runs that touch from column to column into bands. */
function bandsOf(columns: readonly Run[][]): Run[][] {
  const bands: Run[][] = [];
  let open: Run[][] = [];
  for (const column of columns) {
    const unclaimed = new Set(open);
    open = column.map((run) => {
      const touches = (last?: Run): boolean => !!last && alike(last, run) && last.low < run.high && run.low < last.high;
      const band = [...unclaimed].find((candidate) => touches(candidate.at(-1))) ?? [];
      if (!unclaimed.delete(band)) bands.push(band);
      band.push(run);
      return band;
    });
  }
  return bands;
}

function regionOf(band: readonly Run[]): Region[] {
  const half = 0.5 / COLUMNS_PER_DOUBLING;
  const edge = (side: "low" | "high"): Point[] =>
    band.flatMap((run, index): Point[] => {
      const [before, after] = [band[index - 1]?.[side], band[index + 1]?.[side]];
      const jumps = (to?: number): boolean => to === undefined || Math.abs(to - run[side]) > 4 * half;
      if (before === run[side] && after === run[side]) return [];
      return [[run.x + (jumps(before) ? -half : jumps(after) ? half : 0), run[side]]];
    });
  const area = band.reduce((sum, { low, high }) => sum + high - low, 0);
  let covered = 0;
  const median = band.find(({ low, high }) => {
    covered += high - low;
    return covered >= area / 2;
  });
  if (!median) return [];
  const { operator, build, x, low, high } = median;
  const shape = band.length / COLUMNS_PER_DOUBLING < (high - low) / 2 ? "tall" : "wide";
  return [
    { operator, build, shape, outline: [...edge("low"), ...edge("high").reverse()], middle: [x, (low + high) / 2] },
  ];
}

/** The largest table of the catalog that one side reads and the other does not. */
function ownTable(side: LogicalPlan, other: LogicalPlan, { catalog }: QueryRequest): string | undefined {
  const names = (plan: LogicalPlan): string[] => plans.collect(plan, "Relation").map(({ table }) => table.name);
  const shared = new Set(names(other));
  const own = names(side).flatMap((name) => (shared.has(name) ? [] : (findTable(catalog.tables, name) ?? [])));
  return own.sort((a, b) => plannedSize(b) - plannedSize(a))[0]?.name;
}

/** What JoinSelection would choose at every pair of sizes. There is no map unless each side has a table of its own. */
export function decisionMap(request: QueryRequest, { logical, physical }: PlannedJoin): DecisionMap | undefined {
  const left = ownTable(logical.left, logical.right, request);
  const right = ownTable(logical.right, logical.left, request);
  if (!left || !right) return undefined;
  const [leftSize, rightSize] = [estimator(logical.left, left), estimator(logical.right, right)];
  const { facts } = physical.choice;
  const columns = Array.from({ length: (SIZE_RANGE.max - SIZE_RANGE.min) * COLUMNS_PER_DOUBLING }, (_, index) => {
    const x = SIZE_RANGE.min + (index + 0.5) / COLUMNS_PER_DOUBLING;
    return runsIn(x, (y) => {
      const { operator, build } = chooseJoin({
        ...facts,
        left: { ...facts.left, sizeInBytes: leftSize(x) },
        right: { ...facts.right, sizeInBytes: rightSize(y) },
      });
      return { operator, build: build?.side };
    });
  });
  return { tables: { left, right }, regions: bandsOf(columns).flatMap(regionOf) };
}
