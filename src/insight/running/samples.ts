import type { CatalogSpec, TableSpec } from "../../planner/catalog/table.ts";

/** A table's sample rows, with the columns that they were written for. */
export type Sample = Pick<TableSpec, "name" | "columns" | "rows">;

export const samplesOf = ({ tables }: CatalogSpec): Sample[] =>
  tables.map(({ name, columns, rows }) => ({ name, columns, rows }));

/** Gives each table its rows back, unless its columns have been changed so that they no longer fit. */
export function withSamples({ tables }: CatalogSpec, samples: readonly Sample[]): CatalogSpec {
  const byName = new Map(samples.map((sample) => [sample.name.toLowerCase(), sample]));
  return {
    tables: tables.map((table) => {
      const sample = byName.get(table.name.toLowerCase());
      return sample?.columns === table.columns ? { ...table, rows: sample.rows } : table;
    }),
  };
}
