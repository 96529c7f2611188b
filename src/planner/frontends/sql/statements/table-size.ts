import type { Table } from "../../../catalog/table.ts";
import { PlanError } from "../../../errors.ts";
import { parseBytes } from "../../../settings/bytes.ts";
import type { Span } from "../../../tree/node.ts";

type Size = Pick<Table, "sizeInBytes" | "analyzed">;

/** The size that a table's properties declare: `size` for its files, and Spark's own keys for stored statistics. */
export function declaredSize(properties: ReadonlyMap<string, string>, span: Span, before?: Size): Size {
  const amount = (key: string): number | undefined => {
    const text = properties.get(key.toLowerCase());
    const value = text === undefined ? undefined : (parseBytes(text) ?? -1);
    if (value === undefined || (value >= 0 && Number.isSafeInteger(value))) return value;
    throw new PlanError(
      "INVALID_TABLE_SIZE",
      `'${key}' must be a size such as '10MB' or '1048576', not '${text}'.`,
      span,
    );
  };
  const stored = amount("spark.sql.statistics.totalSize");
  const sizeInBytes = amount("size") ?? before?.sizeInBytes ?? stored;
  if (sizeInBytes === undefined) {
    const message =
      "Say how large this table is by adding TBLPROPERTIES ('size' = '10GB'). Spark broadcasts an empty table, so its plans would mislead you.";
    throw new PlanError("TABLE_SIZE_MISSING", message, span);
  }
  const analyzed =
    stored === undefined ? before?.analyzed : { sizeInBytes: stored, rowCount: amount("spark.sql.statistics.numRows") };
  return { sizeInBytes, analyzed };
}
