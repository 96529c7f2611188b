import type { Cell, Table } from "../../planner/catalog/table.ts";
import { notModelled } from "../../planner/errors.ts";
import { allOf } from "../../planner/expressions/predicates.ts";
import type { FileScan, InMemoryTableScan, Range } from "../../planner/physical/operators/scans.ts";
import type { StructField } from "../../planner/types/data-type.ts";
import type { Row } from "../../planner/types/value.ts";
import { cellValue } from "../cells.ts";
import { predicate } from "../keys.ts";
import type { Partitions, Run } from "../operator.ts";
import { hashPartitioner, slices } from "../partitioner.ts";

type Cells = readonly Cell[];

function cellReader(table: Table, columns: readonly StructField[]): (cells: Cells) => Row {
  const names = table.schema.map(({ name }) => name.toLowerCase());
  const sources = columns.map(({ name, type }) => ({ type, position: names.indexOf(name.toLowerCase()) }));
  return (cells) => sources.map(({ type, position }) => cellValue(cells[position], type));
}

/** The sample rows in each partition: a bucket each, or consecutive pieces as a file is split. */
function splits({ table, buckets: use }: FileScan, rows: readonly Cells[], scanPartitions: number): Cells[][] {
  if (use?.read !== "bucketed" || !table.buckets) return slices(rows, scanPartitions);
  const { columns, count } = table.buckets;
  const fields = columns.flatMap((name) => table.schema.filter((field) => field.name === name));
  const keysOf = cellReader(table, fields);
  const bucketOf = hashPartitioner(
    fields.map(({ type }) => type),
    count,
  );
  const partitions = Array.from({ length: use.coalescedTo ?? count }, (): Cells[] => []);
  for (const cells of rows) {
    const bucket = bucketOf(keysOf(cells));
    if (use.selected?.includes(bucket) ?? true) partitions[bucket % partitions.length]?.push(cells);
  }
  return partitions;
}

export function fileScan(plan: FileScan, { scanPartitions }: Run): Partitions {
  const { table, output } = plan;
  if (!table.rows) throw notModelled(`running a query over ${table.name}, which has no sample rows`, plan.span);
  const read = cellReader(table, output);
  const inListedPartition = predicate(allOf(plan.partitionFilters), output);
  return splits(plan, table.rows, scanPartitions).map((split) => split.map(read).filter(inListedPartition));
}

export function range({ start, end, step, splits: count }: Range, { meter }: Run): Partitions {
  const length = Math.max(0, Math.ceil(Number(end - start) / Number(step)));
  meter.producing(length);
  return slices(
    Array.from({ length }, (_, index) => [start + BigInt(index) * step]),
    count,
  );
}

export function inMemoryTableScan({ output, relation }: InMemoryTableScan, { input }: Run): Partitions {
  const positions = output.map(({ id }) => relation.output.findIndex((column) => column.id === id));
  const narrow = (row: Row): Row => positions.map((position) => row[position] ?? null);
  return input(relation.cache.executedPlan).map((rows) => rows.map(narrow));
}
