import type { CatalogSpec, TableSpec } from "../../../planner/catalog/table.ts";
import { planQuery, type QueryExecution } from "../../../planner/index.ts";
import { SETTINGS } from "../../../planner/settings/definitions.ts";
import { DEFAULT_SETTINGS } from "../../../planner/settings/settings.ts";
import type { Random } from "../../random.ts";

export type Step = "merge" | "broadcast" | "shuffle_hash" | "aggregate" | "window";

export interface QueryShape {
  readonly steps: readonly Step[];
  readonly sorted?: boolean;
  readonly bucketed?: boolean;
}

interface Relation {
  readonly sql: string;
  readonly columns: readonly string[];
}

const NAMES = [..."abcdefgh"];

/** Table `a` has the columns `a1` and `a2`, so that a column's name says where it comes from. */
const tableNamed = (name: string): TableSpec => ({
  name,
  columns: `${name}1 int, ${name}2 int`,
  format: "parquet",
  sizeInBytes: 2 ** 30,
});

const PLAIN: CatalogSpec = { tables: NAMES.map(tableNamed) };
const BUCKETED: CatalogSpec = {
  tables: PLAIN.tables.map((table, index) =>
    index % 3 === 2
      ? table
      : { ...table, buckets: { columns: [`${table.name}1`], count: DEFAULT_SETTINGS.shufflePartitions } },
  ),
};

const conf = Object.fromEntries(
  [SETTINGS.adaptive, SETTINGS.exchangeReuse, SETTINGS.autoBucketedScan, SETTINGS.bloomFilter]
    .map(({ key }) => [key, "false"])
    .concat([[SETTINGS.broadcastThreshold.key, "-1"]]),
);

/** Plans a query that takes these steps in turn, on columns drawn at random. At most seven of them may be joins. */
export function planRandomQuery({ steps, sorted, bucketed }: QueryShape, random: Random): QueryExecution {
  const unused = [...NAMES];
  const scan = (name = unused.shift()): Relation => ({
    sql: `SELECT * FROM ${name}`,
    columns: [`${name}1`, `${name}2`],
  });
  // Leaning to the first columns makes steps share keys, which is when a shuffle can be saved.
  const keyOf = ({ columns }: Relation): string => random.pick([...columns.slice(0, 1), ...columns]);

  function apply(input: Relation, step: Step, index: number): Relation {
    const key = keyOf(input);
    const result = `n${index + 1}`;
    if (step === "window") {
      const sql = `SELECT *, rank() OVER (ORDER BY ${key}) AS ${result} FROM (${input.sql})`;
      return { sql, columns: [...input.columns, result] };
    }
    if (step === "aggregate") {
      const keys = [...new Set([key, keyOf(input)])];
      const sql = `SELECT ${keys}, count(*) AS ${result} FROM (${input.sql}) GROUP BY ${keys}`;
      return { sql, columns: [...keys, result] };
    }
    const other = scan();
    const [left, right] = random.chance(0.75) ? [input, other] : [other, input];
    const from = `(${left.sql}) l JOIN (${right.sql}) r ON ${key} = ${keyOf(other)}`;
    return {
      sql: `SELECT /*+ ${step}(${random.pick([..."lrr"])}) */ * FROM ${from}`,
      columns: [...input.columns, ...other.columns],
    };
  }

  const query = steps.reduce(apply, scan());
  const source = sorted ? `${query.sql} ORDER BY ${keyOf(query)}` : query.sql;
  return planQuery({ language: "sql", source, catalog: bucketed ? BUCKETED : PLAIN, conf });
}

/** From one step at size 1 to four at size 10. */
export const drawSteps = (choices: readonly Step[], random: Random, size: number): Step[] =>
  Array.from({ length: Math.ceil(size / 3) }, () => random.pick(choices));
