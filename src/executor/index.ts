export { cellValue, rowTexts } from "./cells.ts";
export type { RunEvent, TaskEvent } from "./events.ts";
export { DEFAULT_BUDGET, type OperatorMetrics } from "./meter.ts";
export { DEFAULT_SCAN_PARTITIONS, type RunOptions, type RunResult, runPlan } from "./run-plan.ts";
