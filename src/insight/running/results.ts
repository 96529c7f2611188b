import { type OperatorMetrics, type RunResult, rowTexts, runPlan } from "../../executor/index.ts";
import { physicalTextTree } from "../../planner/explain/physical-text.ts";
import { type PhysicalPlan, planQuery, type QueryRequest } from "../../planner/index.ts";
import { draw, nodesById } from "../drawing.ts";
import type { Outline } from "../outline.ts";

export const MOST_ROWS_SHOWN = 200;

/** A row as Spark would show it. */
export type Cells = readonly (string | null)[];

/** The first rows of a result. */
export interface RowListing {
  readonly columns: readonly string[];
  readonly rows: readonly Cells[];
  readonly count: number;
}

/** A table as the planner saw it, and as the run did. */
export interface TableUse {
  readonly name: string;
  readonly declaredBytes: number;
  readonly sampleRows: number;
}

export interface Results {
  readonly listing: RowListing;
  readonly outline: Outline;
  /** By the ids of the outline. */
  readonly metrics: ReadonlyMap<number, OperatorMetrics>;
  readonly tables: readonly TableUse[];
}

export function listing({ columns, rows }: Pick<RunResult, "columns" | "rows">): RowListing {
  return {
    columns: columns.map(({ name }) => name),
    rows: rows.slice(0, MOST_ROWS_SHOWN).map((row) => rowTexts(row, columns)),
    count: rows.length,
  };
}

function tablesRead(operators: Iterable<PhysicalPlan>): TableUse[] {
  const tables = new Set([...operators].flatMap((operator) => (operator.kind === "FileScan" ? operator.table : [])));
  return [...tables].map(({ name, analyzed, sizeInBytes, rows = [] }) => ({
    name,
    declaredBytes: analyzed?.sizeInBytes ?? sizeInBytes,
    sampleRows: rows.length,
  }));
}

/** Runs a query on the sample rows, and counts what each operator did. */
export function results(request: QueryRequest, _: object): Results {
  const { executedPlan, context } = planQuery(request);
  const result = runPlan(executedPlan, context);
  const tree = physicalTextTree(executedPlan);
  const metrics = [...nodesById(tree)].flatMap(([id, node]) => {
    const counted = result.metrics.get(node as PhysicalPlan);
    return counted ? [[id, counted] as const] : [];
  });
  return {
    listing: listing(result),
    outline: draw(tree, "physical").outline,
    metrics: new Map(metrics),
    tables: tablesRead(result.metrics.keys()),
  };
}
