import { limitExceeded } from "../planner/errors.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import type { RunEvent, TaskEvent } from "./events.ts";

/** The work of one operator, over all its tasks. */
export interface OperatorMetrics {
  rowsIn: number;
  rowsOut: number;
  rowsShuffled: number;
  /** Counted once, however many tasks read the broadcast. */
  rowsBroadcast: number;
  /** Keys compared by a sort or a merge, and pairs tried by a join. */
  comparisons: number;
  /** Rows put into or looked up in a hash table. */
  probes: number;
  /** The most rows that one task held at once. */
  rowsHeld: number;
  /** The rows that each task produced. */
  partitionRows: readonly number[];
}

/** A comparison or a probe is one step. A row takes memory too, so it counts for more. */
export const STEPS_PER_ROW = 10;

export const DEFAULT_BUDGET = 20_000_000;

/** The steps that a whole run may take. */
export class Budget {
  readonly #limit: number;
  #spent = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw limitExceeded(this.#limit, "steps of work in one run");
  }
}

/** Counts an operator's work against the budget, and reports what its tasks do. */
export class Meter {
  readonly metrics: OperatorMetrics = {
    rowsIn: 0,
    rowsOut: 0,
    rowsShuffled: 0,
    rowsBroadcast: 0,
    comparisons: 0,
    probes: 0,
    rowsHeld: 0,
    partitionRows: [],
  };
  /** Absent when nobody listens, so that `report?.(…)` builds no event. */
  readonly report: ((partition: number, event: TaskEvent) => void) | undefined;
  readonly #budget: Budget;

  constructor(operator: PhysicalPlan, budget: Budget, onEvent?: (event: RunEvent) => void) {
    this.#budget = budget;
    this.report = onEvent && ((partition, event) => onEvent({ ...event, operator, partition }));
  }

  compared(count = 1): void {
    this.metrics.comparisons += count;
    this.#budget.spend(count);
  }

  probed(count = 1): void {
    this.metrics.probes += count;
    this.#budget.spend(count);
  }

  /** Call it before making the rows, where one input row can become many. */
  producing(count = 1): void {
    this.metrics.rowsOut += count;
    this.#budget.spend(count * STEPS_PER_ROW);
  }

  worked(steps: number): void {
    this.#budget.spend(steps);
  }

  held(count: number): void {
    this.metrics.rowsHeld = Math.max(this.metrics.rowsHeld, count);
  }
}
