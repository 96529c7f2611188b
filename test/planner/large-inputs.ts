// Queries of any size, for the tests and the benchmark.
import type { Language, QueryRequest, TableSpec } from "../../src/planner/index.ts";

export interface LargeInput {
  readonly name: string;
  readonly size: number;
  request(size: number): QueryRequest;
  /** What the formatted plan must mention if nothing was dropped. */
  lastPart(size: number): string;
}

const times = (count: number, item: (index: number) => string, separator = ""): string =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);

const table = (name: string, columns: string): TableSpec => ({
  name,
  columns,
  format: "parquet",
  sizeInBytes: 2 ** 30,
});

const narrow = (name: string): TableSpec => table(name, "id int, k int, v string");
const narrowTables = (count: number): TableSpec[] => Array.from({ length: count }, (_, n) => narrow(`t${n}`));
const wide = (columns: number): TableSpec[] => [
  table(
    "t",
    times(columns, (n) => `c${n} int`, ","),
  ),
];

const query = (source: string, tables = [narrow("t")], language: Language = "sql"): QueryRequest => ({
  language,
  source,
  catalog: { tables },
});

export const LARGE_INPUTS: readonly LargeInput[] = [
  {
    name: "tables joined in a chain",
    size: 50,
    request: (size) =>
      query(
        `SELECT * FROM t0 ${times(size - 1, (n) => `JOIN t${n + 1} ON t${n}.k = t${n + 1}.id `)}`,
        narrowTables(size),
      ),
    lastPart: (size) => `default.t${size - 1}`,
  },
  {
    name: "tables joined on one key",
    size: 50,
    request: (size) =>
      query(
        `SELECT t0.v FROM ${times(size, (n) => `t${n}`, ",")} WHERE t0.id > 7 ${times(size - 1, (n) => `AND t${n}.id = t${n + 1}.id `)}`,
        narrowTables(size),
      ),
    lastPart: (size) => `default.t${size - 1}`,
  },
  {
    name: "tables joined to the first",
    size: 50,
    request: (size) =>
      query(`SELECT * FROM t0 ${times(size - 1, (n) => `JOIN t${n + 1} ON t0.k = t${n + 1}.id `)}`, narrowTables(size)),
    lastPart: (size) => `default.t${size - 1}`,
  },
  {
    name: "unioned queries",
    size: 500,
    request: (size) => query(times(size, (n) => `SELECT id, v FROM t WHERE k = ${n}`, " UNION ALL ")),
    lastPart: (size) => `EqualTo(k,${size - 1})`,
  },
  {
    name: "unioned queries, distinct",
    size: 500,
    request: (size) => query(times(size, (n) => `SELECT id, v FROM t WHERE k = ${n}`, " UNION ")),
    lastPart: (size) => `EqualTo(k,${size - 1})`,
  },
  {
    name: "values in an IN list",
    size: 10_000,
    request: (size) => query(`SELECT v FROM t WHERE k IN (${times(size, String, ",")})`),
    lastPart: (size) => `, ${size - 1}`,
  },
  {
    name: "columns, joined",
    size: 1000,
    request: (size) =>
      query(
        `SELECT ${times(size, (n) => `a.c${n} + b.c${n} s${n}`, ",")} FROM t a JOIN t b ON a.c0 = b.c1`,
        wide(size),
      ),
    lastPart: (size) => `AS s${size - 1}#`,
  },
  {
    name: "columns, aggregated",
    size: 1000,
    request: (size) => query(`SELECT c0, ${times(size, (n) => `sum(c${n})`, ",")} FROM t GROUP BY c0`, wide(size)),
    lastPart: (size) => `partial_sum(c${size - 1}#`,
  },
  {
    name: "ORs",
    size: 1000,
    request: (size) => query(`SELECT v FROM t WHERE ${times(size, (n) => `k = ${n}`, " OR ")}`),
    lastPart: (size) => ` = ${size - 1})`,
  },
  {
    name: "chained withColumn calls",
    size: 300,
    request: (size) =>
      query(`(t${times(size, (n) => `\n.withColumn("c${n}", col("k") + ${n})`)})`, undefined, "python"),
    lastPart: (size) => `AS c${size - 1}#`,
  },
  {
    name: "withColumn calls, each on the last",
    size: 300,
    request: (size) =>
      query(
        `t.withColumn("c0", $"k")${times(size, (n) => `\n.withColumn("c${n + 1}", $"c${n}" + 1)`)}`,
        undefined,
        "scala",
      ),
    lastPart: (size) => `AS c${size}#`,
  },
];

const BRACKETS = 20_000;
const bracketed = (inner: string): string => "(".repeat(BRACKETS) + inner + ")".repeat(BRACKETS);
const doublingCte = (n: number): string => `w${n + 1} AS (SELECT * FROM w${n} UNION ALL SELECT * FROM w${n})`;
const doublingJoin = (n: number): string => `w${n + 1} AS (SELECT a.id FROM w${n} a JOIN w${n} b ON a.id = b.id)`;
const ctes = (body: (n: number) => string): string =>
  `WITH w0 AS (SELECT id FROM t), ${times(40, body, ",")} SELECT * FROM w40`;

/** Inputs past a limit, each with a word from the limit's name. */
export const EXCESSIVE_INPUTS: readonly { name: string; limit: string; request: QueryRequest }[] = [
  { name: "30 MB of text", limit: "characters", request: query(`SELECT 1${" + 1".repeat(7_500_000)}`) },
  { name: "20,000 brackets in SQL", limit: "nesting", request: query(`SELECT ${bracketed("1")}`) },
  { name: "20,000 brackets around a query", limit: "nesting", request: query(bracketed("SELECT 1")) },
  { name: "20,000 brackets in Python", limit: "nesting", request: query(bracketed("t"), undefined, "python") },
  { name: "20,000 brackets in Scala", limit: "nesting", request: query(bracketed("t"), undefined, "scala") },
  { name: "40 CTEs that double by union", limit: "operators", request: query(ctes(doublingCte)) },
  { name: "40 CTEs that double by join", limit: "operators", request: query(ctes(doublingJoin)) },
];
