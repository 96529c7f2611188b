import { loadTable } from "../../planner/catalog/load.ts";
import type { CatalogSpec, Cell, TableSpec } from "../../planner/catalog/table.ts";
import { parseColumns } from "../../planner/frontends/sql/index.ts";
import type { DataType, StructField } from "../../planner/types/data-type.ts";
import type { TuneExercise } from "../items.ts";
import { type Random, seededRandom } from "../random.ts";
import type { Landmarks } from "./landmarks.ts";

const ROWS = 24;
/** Few enough that keys repeat and match, and enough that a join of several tables stays small. */
const KEYS = 8;
const NULL_RATE = 0.1;

/** The `n`th of a run of distinct values. Columns of different types get values that match once cast. */
function nthValue(type: DataType, n: number): Cell {
  const day = new Date(Date.UTC(2024, 0, n)).toISOString().slice(0, 10);
  switch (type.kind) {
    case "boolean":
      return n % 2 === 0;
    case "tinyint":
    case "smallint":
    case "int":
    case "bigint":
    case "float":
    case "double":
      return n;
    case "decimal":
    case "string":
      return String(n);
    case "date":
      return day;
    case "timestamp":
    case "timestamp_ntz":
      return `${day} 00:00:00`;
    case "array":
      return Array.from({ length: n % 3 }, (_, index) => nthValue(type.element, n + index));
    case "map":
      return Object.fromEntries([[nthValue(type.key, n), nthValue(type.value, n)]]);
    case "struct":
      return Object.fromEntries(type.fields.map((field) => [field.name, nthValue(field.type, n)]));
    default:
      return null;
  }
}

function valuesFor(
  table: TableSpec,
  column: StructField,
  position: number,
  landmarks: Landmarks,
  random: Random,
): Cell[] {
  const name = column.name.toLowerCase();
  if (table.partitions?.column.toLowerCase() === name) return [...table.partitions.values];
  const counted = random.shuffle(Array.from({ length: KEYS }, (_, n) => nthValue(column.type, n + 1)));
  const tested = landmarks.constants.get(name) ?? [];
  // Each table lacks a key of its own choosing, so every join has unmatched rows on both sides.
  if (landmarks.keys.has(name)) return [...counted.slice(1), ...tested, ...(landmarks.partitions.get(name) ?? [])];
  const sampled = random.shuffle(table.rows?.map((row) => row[position] ?? null) ?? counted).slice(0, 4);
  return [...sampled, ...tested, ...tested, ...tested];
}

function generateRows(table: TableSpec, exercise: TuneExercise, landmarks: Landmarks, random: Random): Cell[][] {
  const unique = Object.entries(exercise.unique).find(([name]) => name === table.name)?.[1];
  const { partitionColumns } = loadTable(table);
  const columns = parseColumns(table.columns).map((column, position) => {
    const values = valuesFor(table, column, position, landmarks, random);
    const nullRate = partitionColumns.includes(column.name) ? 0 : NULL_RATE;
    if (column.name === unique) return (row: number): Cell => nthValue(column.type, row + 2);
    return (): Cell => (random.chance(nullRate) ? null : random.pick(values));
  });
  const rows = Array.from({ length: ROWS }, (_, row) => columns.map((cell) => cell(row)));
  return unique ? rows : [...rows, ...rows.slice(0, ROWS / 4)];
}

/** The catalog with other rows. A table that copies another gets that one's. */
export function withRows(exercise: TuneExercise, rowsOf: (table: TableSpec) => TableSpec["rows"]): CatalogSpec {
  const { tables } = exercise.catalog;
  const rows = new Map(tables.map((table) => [table.name, rowsOf(table)]));
  const copies = new Map(Object.entries(exercise.copies));
  return { tables: tables.map((table) => ({ ...table, rows: rows.get(copies.get(table.name) ?? table.name) })) };
}

/** Rows with nulls, duplicates and unmatched keys, and with values on both sides of each constant in the solution. */
export function generatedCatalog(exercise: TuneExercise, landmarks: Landmarks, seed: number): CatalogSpec {
  return withRows(exercise, (table) => generateRows(table, exercise, landmarks, seededRandom(`${seed} ${table.name}`)));
}
