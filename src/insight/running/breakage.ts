import { doExecute } from "../../executor/do-execute.ts";
import { DEFAULT_SCAN_PARTITIONS, type RunOptions, type RunResult, runPlan } from "../../executor/index.ts";
import { hashKey } from "../../executor/keys.ts";
import { type PhysicalPlan, PlanError, planQuery, type QueryRequest } from "../../planner/index.ts";
import type { Sort } from "../../planner/physical/operators/basic.ts";
import { type AnyExchange, isExchange } from "../../planner/physical/operators/exchanges.ts";
import { partitionCount } from "../../planner/physical/partitioning.ts";
import { outputPartitioning } from "../../planner/physical/properties/index.ts";
import type { Row } from "../../planner/types/value.ts";
import { keysByDescription, sourcesBelow } from "./naming.ts";
import { type Listing, listing, operatorsById } from "./results.ts";

export interface BreakOptions {
  /** The keys of the switches that are off. */
  readonly off: readonly string[];
  /** Shuffles into as many partitions as the plan says, rather than as many as a scan has. */
  readonly asPlanned?: boolean | undefined;
}

/** An operator that Spark inserted to meet a requirement. */
export interface Switch {
  /** Stays the same while the query is edited elsewhere. */
  readonly key: string;
  /** The id of its node in the outline. */
  readonly id: number;
  readonly operator: (AnyExchange | Sort)["kind"];
  readonly isOff: boolean;
  readonly over: string;
  readonly requiredBy: PhysicalPlan["kind"];
}

export interface Damage {
  readonly missing: Listing;
  /** Rows that the whole plan does not give. */
  readonly wrong: Listing;
  readonly kept: Listing;
  readonly reordered: boolean;
}

export interface Breakage {
  readonly switches: readonly Switch[];
  /** Present when the planned number of shuffle partitions can be traded for fewer. */
  readonly partitions: { readonly planned: number; readonly few: number } | undefined;
  /** Absent when the broken plan fails. */
  readonly damage?: Damage;
  readonly failure?: Pick<PlanError, "condition" | "message">;
}

function switchesOf(operators: ReadonlyMap<number, PhysicalPlan>, off: readonly string[]): Map<PhysicalPlan, Switch> {
  const switches = new Map<PhysicalPlan, Switch>();
  const keyOf = keysByDescription();
  for (const [id, plan] of operators) {
    if (!(isExchange(plan) || plan.kind === "Sort") || !plan.reason || switches.has(plan)) continue;
    const about = { operator: plan.kind, over: sourcesBelow(plan), requiredBy: plan.reason.parent };
    const key = keyOf(about);
    switches.set(plan, { ...about, id, key, isOff: off.includes(key) });
  }
  return switches;
}

/** Adding doubles in another order changes their last digits, which is no damage. */
const rowKey = (row: Row): unknown =>
  hashKey(row.map((value) => (typeof value === "number" ? value.toPrecision(12) : value)));

function damageTo({ columns, rows: expected }: RunResult, found: readonly Row[]): Damage {
  const waiting = Map.groupBy(found, rowKey);
  const { kept = [], missing = [] } = Object.groupBy(expected, (row) =>
    waiting.get(rowKey(row))?.pop() ? "kept" : "missing",
  );
  const list = (rows: readonly Row[]): Listing => listing({ columns, rows });
  return {
    missing: list(missing),
    wrong: list([...waiting.values()].flat()),
    kept: list(kept),
    reordered: expected.some((row, index) => rowKey(row) !== rowKey(found[index] ?? [])),
  };
}

/** Runs a plan whole, and again with some of its inserted operators passing their input straight on. */
export function breakage(request: QueryRequest, { off, asPlanned }: BreakOptions): Breakage {
  const { executedPlan, context } = planQuery(request);
  const operators = operatorsById(executedPlan);
  const switches = switchesOf(operators, off);

  // A few sample rows in 200 partitions have one each, and a partition of one row is sorted by luck.
  const planned = context.settings.shufflePartitions;
  const few = DEFAULT_SCAN_PARTITIONS;
  const withPlanned = [...operators.values()].filter(
    (plan) =>
      (plan.kind === "Exchange" || plan.kind === "FileScan") && partitionCount(outputPartitioning(plan)) === planned,
  );
  // A table's buckets cannot be made fewer, and a shuffle may have to match them.
  const canShrink = planned > few && withPlanned.length > 0 && withPlanned.every(({ kind }) => kind === "Exchange");
  const shrunk = new Set(canShrink && !asPlanned ? withPlanned : []);
  const whole: RunOptions["override"] = (plan, run) =>
    plan.kind === "Exchange" && "count" in plan.partitioning && shrunk.has(plan)
      ? doExecute({ ...plan, partitioning: { ...plan.partitioning, count: few } }, run)
      : undefined;
  const broken: RunOptions["override"] = (plan, run) =>
    "child" in plan && switches.get(plan)?.isOff ? run.input(plan.child) : whole(plan, run);

  const expected = runPlan(executedPlan, context, { override: whole });
  const setup = { switches: [...switches.values()], partitions: canShrink ? { planned, few } : undefined };
  try {
    const { rows } = runPlan(executedPlan, context, { override: broken });
    return { ...setup, damage: damageTo(expected, rows) };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { condition, message } = error;
    return { ...setup, failure: { condition, message } };
  }
}
