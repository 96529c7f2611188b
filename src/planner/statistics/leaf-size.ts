import { rangeLength } from "../logical/max-rows.ts";
import type { LocalRelation, Range, Relation } from "../logical/plan.ts";
import { type Estimate, rowWidth } from "./size-rule.ts";

/** `spark.sql.defaultSizeInBytes`: the largest long, which prints as 8.0 EiB. */
export const UNKNOWN_SIZE = 2n ** 63n - 1n;

export function relationSize({ table, partitions }: Relation): Estimate {
  const { name, sizeInBytes: fileSize, analyzed, partitionValues } = table;
  if (partitions) {
    const total = partitionValues?.length ?? 0;
    const kept = partitions.length;
    const sizeInBytes = total ? (BigInt(fileSize) / BigInt(total)) * BigInt(kept) : 0n;
    return { rule: "prunedPartitions", table: name, kept, total, sizeInBytes };
  }
  if (analyzed) return { rule: "storedStatistic", table: name, fileSize, sizeInBytes: BigInt(analyzed.sizeInBytes) };
  // Spark lists a partitioned table's files only once it knows which partitions it needs.
  if (table.partitionColumns.length) return { rule: "unknown", table: name, sizeInBytes: UNKNOWN_SIZE };
  return { rule: "fileSize", table: name, sizeInBytes: BigInt(fileSize) };
}

export function localRelationSize({ output, rows }: LocalRelation): Estimate {
  const width = rowWidth(output);
  return { rule: "rowsTimesWidth", width, rowCount: BigInt(rows.length), sizeInBytes: BigInt(rows.length * width) };
}

export function rangeSize(range: Range): Estimate {
  const rowCount = rangeLength(range);
  return { rule: "rowsTimesWidth", width: 8, rowCount, sizeInBytes: rowCount * 8n };
}
