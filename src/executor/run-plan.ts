import type { PlanContext } from "../planner/context.ts";
import type { Attribute } from "../planner/expressions/expression.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import { output } from "../planner/physical/properties/index.ts";
import type { Row } from "../planner/types/value.ts";
import { doExecute } from "./do-execute.ts";
import type { RunEvent } from "./events.ts";
import { Budget, DEFAULT_BUDGET, Meter, type OperatorMetrics } from "./meter.ts";
import type { Partitions, Run } from "./operator.ts";
import { withSubqueryResults } from "./subqueries.ts";

export const DEFAULT_SCAN_PARTITIONS = 3;

export interface RunOptions {
  /** The steps of work after which the run stops with `LIMIT_EXCEEDED`. */
  readonly budget?: number;
  readonly scanPartitions?: number;
  readonly onEvent?: (event: RunEvent) => void;
  /** Runs an operator in another way, for a thought experiment. `undefined` leaves it to `doExecute`. */
  readonly override?: (plan: PhysicalPlan, run: Run) => Partitions | undefined;
}

export interface RunResult {
  readonly columns: readonly Attribute[];
  readonly rows: readonly Row[];
  /** For each operator that ran, those of subqueries included. */
  readonly metrics: ReadonlyMap<PhysicalPlan, OperatorMetrics>;
}

const countRows = (partitions: Partitions): number => partitions.reduce((sum, rows) => sum + rows.length, 0);

/** Runs a physical plan on its tables' sample rows. A failure is thrown as a PlanError. */
export function runPlan(root: PhysicalPlan, context: PlanContext, options: RunOptions = {}): RunResult {
  const { scanPartitions = DEFAULT_SCAN_PARTITIONS, onEvent, override } = options;
  const budget = new Budget(options.budget ?? DEFAULT_BUDGET);
  const metrics = new Map<PhysicalPlan, OperatorMetrics>();
  // A reused exchange or subquery runs once.
  const finished = new Map<PhysicalPlan, Partitions>();

  function execute(plan: PhysicalPlan): Partitions {
    const known = finished.get(plan);
    if (known) return known;
    const meter = new Meter(plan, budget, onEvent);
    const input = (child: PhysicalPlan): Partitions => {
      const partitions = execute(child);
      meter.metrics.rowsIn += countRows(partitions);
      return partitions;
    };
    const run: Run = { context, meter, scanPartitions, input };
    const partitions = override?.(plan, run) ?? doExecute(withSubqueryResults(plan, execute), run);
    meter.producing(countRows(partitions) - meter.metrics.rowsOut);
    meter.metrics.partitionRows = partitions.map((rows) => rows.length);
    for (const [partition, rows] of partitions.entries()) meter.report?.(partition, { kind: "output", rows });
    metrics.set(plan, meter.metrics);
    finished.set(plan, partitions);
    return partitions;
  }

  return { columns: output(root), rows: execute(root).flat(), metrics };
}
