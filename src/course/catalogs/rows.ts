import { CsvError, parse } from "csv-parse/sync";
import type { Cell } from "../../planner/catalog/table.ts";
import type { StructField } from "../../planner/types/data-type.ts";
import { CourseError, chooseFrom, fail, isCourseError, mapAll, type Place } from "../files/problems.ts";
import { readLocated, readText } from "../files/read.ts";
import { readCell } from "./cells.ts";
import { rowsSchema } from "./schema.ts";

const MOST_ROWS = 10_000;
const MOST_PROBLEMS = 5;

/** A row as written: cells in the table's order, or by column name. */
export interface WrittenRow {
  readonly place: Place;
  readonly cells: readonly Cell[] | Readonly<Record<string, Cell>>;
}

export function readRowsFile(file: string, columns: readonly StructField[]): Cell[][] {
  if (!/\.(json|ya?ml)$/i.test(file)) return typedRows(csvRows(file, columns), columns);
  const { data, lineOf } = readLocated(file, rowsSchema);
  return typedRows(
    data.map((cells, index) => ({ place: { file, line: lineOf([index]) }, cells })),
    columns,
  );
}

export function typedRows(rows: readonly WrittenRow[], columns: readonly StructField[]): Cell[][] {
  const excess = rows[MOST_ROWS];
  if (excess) {
    fail(excess.place, `Expected at most ${MOST_ROWS} sample rows, found ${rows.length}.`, "Keep a few dozen.");
  }
  try {
    return mapAll(rows, (row) => {
      const cells = inTableOrder(row, columns);
      return columns.map((column, index) => readCell(cells[index], column, row.place));
    });
  } catch (error) {
    // A column in the wrong form is one mistake, however many rows it has.
    throw isCourseError(error) ? new CourseError(error.problems.slice(0, MOST_PROBLEMS)) : error;
  }
}

function inTableOrder({ place, cells }: WrittenRow, columns: readonly StructField[]): readonly (Cell | undefined)[] {
  if (Array.isArray(cells)) {
    if (cells.length === columns.length) return cells;
    fail(place, `Expected ${columns.length} values, found ${cells.length}.`, "Give one for each column, or null.");
  }
  const values = Object.values(cells);
  return positionsIn(Object.keys(cells), columns, place).map((position) => values[position]);
}

/** For each column, where `names` has it, or -1. */
function positionsIn(names: readonly string[], columns: readonly StructField[], place: Place): number[] {
  const known = new Map(columns.map(({ name }) => [name.toLowerCase(), name]));
  const positions = new Map<string, number>();
  for (const [position, name] of names.entries()) {
    const key = name.trim().toLowerCase();
    if (key === "") continue;
    if (!known.has(key)) {
      const fix = `${chooseFrom(name, known.values())} A column that the table does not declare must be removed.`;
      fail(place, `Expected a column's name, found "${name}".`, fix);
    }
    if (positions.has(key)) fail(place, `Expected each column once, found "${name}" twice.`, "Remove one.");
    positions.set(key, position);
  }
  return columns.map(({ name }) => positions.get(name.toLowerCase()) ?? -1);
}

function csvRows(file: string, columns: readonly StructField[]): WrittenRow[] {
  const [header, ...records] = csvRecords(file);
  const headerFix = `Start the file with this line: ${columns.map(({ name }) => name).join(",")}`;
  const names = header?.cells.map((cell) => cell ?? "") ?? [];
  const named = names.filter((name) => name !== "");
  if (!header || named.length < columns.length) {
    const message = `Expected a header that names ${columns.length} columns, found "${named.join(",")}".`;
    fail(header?.place ?? { file }, message, headerFix);
  }
  const positions = positionsIn(names, columns, header.place);
  return records.map(({ place, cells }) => {
    if (cells.length < names.length || cells.some((cell, index) => cell !== null && !names[index])) {
      const fix = "Give one value under each name, and put a value that holds the separator in double quotes.";
      fail(place, `Expected ${named.length} values, found ${cells.length}.`, fix);
    }
    return { place, cells: positions.map((position) => cells[position] ?? null) };
  });
}

function csvRecords(file: string): { place: Place; cells: (string | null)[] }[] {
  const text = readText(file);
  const records: ReturnType<typeof csvRecords> = [];
  try {
    parse(text, {
      // Column names hold no separator, so the first one in the file is the file's.
      delimiter: /[,;\t|]/.exec(text.trimStart().split("\n", 1)[0] ?? "")?.[0] ?? ",",
      trim: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record(record, { lines }) {
        records.push({ place: { file, line: lines }, cells: record.map((cell) => cell || null) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    fail(
      { file, line: Number(error.lines) },
      error.message,
      'Put the value in double quotes, and double each " in it.',
    );
  }
  return records;
}
