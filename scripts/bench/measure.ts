import { packageFile } from "../../src/course/package-root.ts";

/** The command as it is installed, which runs the bundle in lib/. */
export const BIN: string = packageFile("bin/planlab.js");

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function elapsedMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const bestMs = (runs: number, work: () => unknown): number =>
  Math.min(...Array.from({ length: runs }, () => elapsedMs(work)));

/** The columns of a table row that sum up many times. */
export const spread = (times: readonly number[]): Record<string, number> => ({
  count: times.length,
  "median (ms)": rounded(median(times)),
  "95th percentile (ms)": rounded(percentile(times, 0.95)),
  "slowest (ms)": rounded(Math.max(...times)),
});
