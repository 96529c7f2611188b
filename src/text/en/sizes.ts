/** How an estimate follows from a table or from the estimates below it. */
export const sizes = {
  fileSize: (table: string): string => `The size of the files of ${table}.`,
  storedStatistic: (table: string, files: string): string =>
    `What ANALYZE TABLE stored for ${table}. Spark trusts it over the files, which hold ${files}.`,
  prunedPartitions: (table: string, kept: number, total: number): string =>
    `The files of the ${kept} of ${total} partitions of ${table} that the filter keeps.`,
  unknown: "Spark cannot see this size, so it assumes the largest possible.",
  measured: "Measured when its stage finished, by adaptive execution.",
  rowsTimesWidth: (rows: string, width: number): string => `Rows × bytes per row: ${rows} × ${width}.`,
  filtered: "Unchanged: Spark does not guess how many rows a filter drops.",
  scaledByWidth: (from: number, to: number): string =>
    `The size below × ${to}/${from}, as a row goes from ${from} bytes to ${to}. No row is assumed to be dropped.`,
  copies: (count: number): string => `Each row is emitted ${count} times.`,
  sampled: (fraction: number): string => `The size below × ${fraction}, the sampled fraction.`,
  unchanged: "The same as the size below.",
  product: "The sizes of its inputs multiplied, as if every byte matched every other.",
  sum: "The sizes of its inputs added up.",
};
