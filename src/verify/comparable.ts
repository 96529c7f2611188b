import type { Answer, Rows } from "./answer.ts";

/** An answer's parts by name, less whatever differs between two runs of Spark itself. */
export type Comparable = ReadonlyMap<string, string>;

const ACCIDENTS: readonly (readonly [RegExp, string])[] = [
  [/,? \[(?:plan_id=|id=#)\d+\]/g, ""],
  [/(Location: \w+)(?:\(\d+ paths\))? ?\[.*?\]/g, "$1"],
  [/\w+RDD\[\d+\] at [^,\n]+/g, "RDD"],
  [/@[\da-f]{5,8}\b/g, "@hash"],
  [/(?<=\b(?:randn?|Some)\()-?\d{12,}(?=\))/g, "seed"],
  [/(?<=(?:Sample|Arguments:) [\d.]+, [\d.]+, (?:true|false), )-?\d+/g, "seed"],
  [/(lambda \w)_\d+/g, "$1"],
  [/ +$/gm, ""],
];

const COUNTERS = [/(?<=#)\d+/g, /(?<=CTERelation(?:Def|Ref) )\d+/g, /(?<=_common_expr_)\d+/g];

/** How far apart the two planners may read the clock. */
const CLOCK_SLACK_MS = 60_000;

function renumber(text: string, counter: RegExp): string {
  const order = [...new Set(text.match(counter))];
  const numbers = new Map(order.map((id, index) => [id, String(index + 1)]));
  return text.replace(counter, (id) => numbers.get(id) ?? id);
}

/** Plans show a timestamp as a date and time, as microseconds, or in ISO form. */
function hideClock(text: string, now: number): string {
  return text.replace(/\b\d{16}\b|\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?/g, (stamp) => {
    const time = stamp.includes(":") ? Date.parse(`${stamp}Z`) : Number(stamp) / 1000;
    return Math.abs(time - now) < CLOCK_SLACK_MS ? "now" : stamp;
  });
}

export function comparableText(text: string, now: number): string {
  const steady = ACCIDENTS.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
  return hideClock(COUNTERS.reduce(renumber, steady), now).trim();
}

/** The order of a sum moves its last digits. */
const rounded = (cell: string | null): string | null =>
  cell && /^-?\d+\.\d{9,}(E-?\d+)?$/.test(cell) ? Number(cell).toPrecision(12) : cell;

const rowsText = ({ columns, rows }: Rows): string =>
  [JSON.stringify(columns), ...rows.map((row) => JSON.stringify(row.map(rounded))).sort()].join("\n");

export function comparable(answer: Answer, now: number): Comparable {
  if ("error" in answer) return new Map([["error", answer.error.split(".")[0] ?? ""]]);
  if ("rows" in answer) return new Map([["rows", rowsText(answer)]]);
  return new Map(Object.entries(answer).map(([name, text]) => [name, comparableText(text, now)]));
}

/** The first of Spark's parts that Planlab does not match. Any named error matches one that Spark left unnamed. */
export function firstDifference(spark: Comparable, planlab: Comparable): string | undefined {
  if (spark.get("error") === "UNNAMED" && planlab.has("error")) return undefined;
  return [...spark].find(([name, text]) => planlab.get(name) !== text)?.[0];
}
