import type { CatalogSpec } from "../planner/catalog/table.ts";

/** The catalog with other file sizes for the tables named. */
export function withSizes(catalog: CatalogSpec, sizes: Iterable<readonly [string, number]>): CatalogSpec {
  const byName = new Map([...sizes].map(([name, size]) => [name.toLowerCase(), size]));
  if (byName.size === 0) return catalog;
  return {
    tables: catalog.tables.map((table) => {
      const sizeInBytes = byName.get(table.name.toLowerCase());
      return sizeInBytes === undefined ? table : { ...table, sizeInBytes };
    }),
  };
}
