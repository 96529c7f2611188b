import type { DataType } from "../../planner/types/data-type.ts";
import type { Row, Value } from "../../planner/types/value.ts";

/** A sum of doubles depends on the order of its terms, which a different plan changes. */
const RELATIVE_ERROR = { double: 1e-9, float: 1e-5 };

function sameValue(a: Value | undefined, b: Value | undefined, error: number): boolean {
  if (typeof a === "number" && typeof b === "number") {
    return Object.is(a, b) || (Number.isFinite(a - b) && Math.abs(a - b) <= error * Math.max(1, Math.abs(a)));
  }
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return a.length === b.length && [...a].every((item, index) => sameValue(item, b[index], error));
}

const errorOf = (type: DataType | undefined): number =>
  type?.kind === "float" ? RELATIVE_ERROR.float : RELATIVE_ERROR.double;

/** Every right result, given as all the rows before any limit, each followed by its sort keys. */
export interface RightRows {
  readonly types: readonly DataType[];
  readonly rows: readonly Row[];
  readonly limit: number;
}

export interface RowDifference {
  readonly missing: readonly Row[];
  readonly extra: readonly Row[];
}

/** Runs of rows that the sort cannot tell apart. Without a sort, all rows are one run. */
function ties({ rows, types }: RightRows): Row[][] {
  const runs: Row[][] = [];
  const keys = (row: Row | undefined): Row | undefined => row?.slice(types.length);
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && sameValue(keys(run[0]), keys(row), RELATIVE_ERROR.double)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** Takes each found row out of the wanted ones. Rows are filed by their exact cells, so that only a few are compared. */
function subtract(wanted: readonly Row[], found: readonly Row[], types: readonly DataType[]): RowDifference {
  const isExact = types.map(({ kind }) => !["float", "double", "array", "map", "struct"].includes(kind));
  const fileOf = (row: Row): string => row.filter((_, index) => isExact[index]).join("\0");
  const files = Map.groupBy(wanted, fileOf);
  const extra = found.filter((row) => {
    const file = files.get(fileOf(row)) ?? [];
    const match = file.findIndex((other) => types.every((type, at) => sameValue(other[at], row[at], errorOf(type))));
    if (match >= 0) file.splice(match, 1);
    return match < 0;
  });
  return { missing: [...files.values()].flat(), extra };
}

/** Ties may come in any order, and where a limit cuts through them, any of them may be kept. */
export function differenceFrom(right: RightRows, found: readonly Row[]): RowDifference | undefined {
  const missing: Row[] = [];
  const extra: Row[] = [];
  const count = Math.min(right.limit, right.rows.length);
  let start = 0;
  for (const run of ties(right)) {
    const end = Math.min(start + run.length, count);
    const part = found.slice(start, end);
    const difference = subtract(run, part, right.types);
    missing.push(...difference.missing.slice(0, end - start - part.length + difference.extra.length));
    extra.push(...difference.extra);
    start = end;
  }
  if (missing.length === 0 && found.length === count) return undefined;
  // A row that is merely out of place is neither missing nor extra.
  return subtract(missing, [...extra, ...found.slice(count)], right.types);
}
