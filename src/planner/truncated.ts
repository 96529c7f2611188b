/** Spark's default for `spark.sql.debug.maxToStringFields`. */
export const MOST_FIELDS = 25;

/** Joins a list as Spark does, cut short with "... 3 more fields". */
export function truncated<T>(items: readonly T[], print: (item: T) => string = String, separator = ", "): string {
  const shown = items.slice(0, MOST_FIELDS).map((item) => print(item));
  if (items.length > MOST_FIELDS) shown.push(`... ${items.length - MOST_FIELDS} more fields`);
  return shown.join(separator);
}
