import fc from "fast-check";
import type { CatalogSpec, Language, QueryRequest } from "../../src/planner/index.ts";

export const MIB = 2 ** 20;

export function catalogOf(orders = 4096 * MIB, customers = 200 * MIB): CatalogSpec {
  const format = "parquet";
  const columns = "customerId int, name string, country string";
  return {
    tables: [
      { name: "orders", columns: "orderId bigint, customerId int, amount double", format, sizeInBytes: orders },
      { name: "customers", columns, format, sizeInBytes: customers },
      { name: "bucketed", columns, format, sizeInBytes: customers, buckets: { columns: ["customerId"], count: 8 } },
      { name: "analyzed", columns, format, sizeInBytes: 900 * MIB, analyzed: { sizeInBytes: customers } },
    ],
  };
}

export const JOIN = "SELECT * FROM orders o JOIN customers c ON o.customerId = c.customerId";

export function query(source: string, conf = {}, language: Language = "sql"): QueryRequest {
  return { language, source, conf, catalog: catalogOf() };
}

const size = fc.integer({ min: 12, max: 38 }).map((exponent) => 2 ** exponent);

/** Joins of every type, with and without keys, hints, buckets and stored statistics. */
export const joinQueries: fc.Arbitrary<QueryRequest> = fc
  .record({
    hint: fc.constantFrom("", "", "BROADCAST(o)", "BROADCAST(c)", "MERGE(c)", "SHUFFLE_HASH(o), MERGE(c)"),
    type: fc.constantFrom("INNER", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI"),
    table: fc.constantFrom("customers", "bucketed", "analyzed"),
    comparison: fc.constantFrom("=", "=", "<=>", "<"),
    ending: fc.constantFrom("", "GROUP BY ALL HAVING count(*) > 1", "ORDER BY 1"),
    threshold: fc.constantFrom("10MB", "10MB", "-1", "1GB"),
    prefer: fc.boolean(),
    adaptive: fc.boolean(),
    orders: size,
    customers: size,
  })
  .map(({ hint, type, table, comparison, ending, threshold, prefer, adaptive, orders, customers }) => ({
    language: "sql",
    source: `SELECT ${hint && `/*+ ${hint} */`} o.customerId
      FROM orders o ${type} JOIN ${table} c ON o.customerId ${comparison} c.customerId ${ending}`,
    conf: {
      "spark.sql.autoBroadcastJoinThreshold": threshold,
      "spark.sql.join.preferSortMergeJoin": String(prefer),
      "spark.sql.adaptive.enabled": String(adaptive),
    },
    catalog: catalogOf(orders, customers),
  }));
