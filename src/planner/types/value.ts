/**
 * A value as Spark holds it internally. Its DataType says how to read it:
 *
 * - `number`: tinyint, smallint, int, float, double, date (days), year-month interval (months)
 * - `bigint`: bigint, decimal (unscaled), timestamps and day-time interval (microseconds)
 * - a list: array, struct, map (of `[key, value]` pairs), calendar interval (`[months, days, microseconds]`)
 */
export type Value = null | boolean | number | bigint | string | Uint8Array | readonly Value[];

export type Row = readonly Value[];

export type MapValue = readonly (readonly [key: Value, value: Value])[];
