import type { Table } from "../planner/catalog/table.ts";
import { planQuery, type QueryRequest } from "../planner/index.ts";
import { formatBytes } from "../planner/statistics/format.ts";
import { gradingText } from "../text/grading.ts";
import type { Locale } from "../text/index.ts";
import { operatorsOf } from "./plan-facts.ts";

/** Something that a plan depends on besides its query. */
export interface Given {
  readonly name: string;
  readonly value: string;
}

function describe({ sizeInBytes, analyzed, buckets }: Table, locale: Locale): string {
  const text = gradingText(locale).predict;
  const files = formatBytes(BigInt(sizeInBytes));
  const size = analyzed ? text.analyzedSize(files, formatBytes(BigInt(analyzed.sizeInBytes))) : files;
  return buckets ? text.bucketed(size, buckets.count, buckets.columns.join(", ")) : size;
}

/** The tables that the query reads. */
export function givenTables(request: QueryRequest, locale: Locale): Given[] {
  const scans = operatorsOf(planQuery(request).executedPlan).filter((node) => node.kind === "FileScan");
  return [...new Set(scans.map(({ table }) => table))].map((table) => ({
    name: table.name,
    value: describe(table, locale),
  }));
}

export function givenFacts(request: QueryRequest, locale: Locale): Given[] {
  return [
    ...givenTables(request, locale),
    ...Object.entries(request.conf ?? {}).map(([name, value]) => ({ name, value })),
  ];
}
