import type { Cell } from "../../planner/catalog/table.ts";
import type { DataType, StructField } from "../../planner/types/data-type.ts";
import { fail, type Place } from "../files/problems.ts";

interface CellForm {
  readonly expected: string;
  /** Undefined when the text is not of this form. */
  read(text: string): Cell | undefined;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const TIME = /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,6})?)?(Z|[+-]\d\d:\d\d)?$/;

function whole(bits: number): CellForm {
  return {
    expected: `a whole number of at most ${bits} bits, such as 42`,
    read(text) {
      if (!/^[+-]?\d+(\.0*)?$/.test(text)) return undefined;
      const value = BigInt(text.replace(/\..*/, ""));
      if (BigInt.asIntN(bits, value) !== value) return undefined;
      return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    },
  };
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function readJson(text: string, opening: string): Cell | undefined {
  try {
    return text.startsWith(opening) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

const fraction: CellForm = {
  expected: "a number such as 1234.5",
  read: (text) => (NUMBER.test(text) ? Number(text) : /^(NaN|-?Infinity)$/.test(text) ? text : undefined),
};
const timestamp: CellForm = {
  expected: "a time such as 2024-03-31 09:30:00",
  read: (text) => (isDay(text.slice(0, 10)) && TIME.test(text.slice(11) || "00:00") ? text : undefined),
};
const object: CellForm = { expected: 'JSON such as {"a": 1}', read: (text) => readJson(text, "{") };

const FORMS: Partial<Record<DataType["kind"], CellForm>> = {
  boolean: {
    expected: "true or false",
    read: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined),
  },
  tinyint: whole(8),
  smallint: whole(16),
  int: whole(32),
  bigint: whole(64),
  float: fraction,
  double: fraction,
  // A decimal stays text, which keeps every digit.
  decimal: { expected: fraction.expected, read: (text) => (NUMBER.test(text) ? text : undefined) },
  date: { expected: "a date such as 2024-03-31", read: (text) => (isDay(text) ? text : undefined) },
  timestamp,
  timestamp_ntz: timestamp,
  array: { expected: "JSON such as [1, 2]", read: (text) => readJson(text, "[") },
  map: object,
  struct: object,
};

/** One value of a sample row. Only unambiguous spellings pass: 01/02/2024 and 1,234 each mean two things. */
export function readCell(value: Cell | undefined, column: StructField, place: Place): Cell {
  if (value === null || value === undefined) return null;
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  const form = FORMS[column.type.kind];
  if (!form) return text;
  if (typeof value === "number" && column.type.kind === "bigint" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    fail(place, `${column.name}: expected an exact number, found one that loses digits.`, "Put it in quotes.");
  }
  if (text.trim() === "") return null;
  return (
    form.read(text.trim()) ??
    fail(
      place,
      `${column.name}: expected ${form.expected}, found ${JSON.stringify(text)}.`,
      "Write the column in that form, and leave a cell empty for null.",
    )
  );
}
