import { expect, test } from "vitest";
import { sizeDerivation } from "../../../src/planner/statistics/derivation.ts";
import { formatBytes, statisticsText } from "../../../src/planner/statistics/format.ts";
import { statistics } from "../../../src/planner/statistics/statistics.ts";
import { MIB, optimized } from "../optimizer/fixture.ts";

test.each([
  ["a filter drops no bytes", "select * from t where a = 1", "100.0 MiB"],
  ["a projection scales by row width", "select a from t", "33.3 MiB"],
  ["a stored statistic beats the files", "select * from stale", "1024.0 KiB"],
  ["an unfiltered partitioned table is of unknown size", "select * from daily", "8.0 EiB"],
  ["pruned partitions do not count", "select * from daily where day > 3", "100.0 MiB"],
  ["a join multiplies", "select * from t join u on a = c", "100.0 TiB"],
  ["a join on a unique key adds", "select * from t join (select distinct c from u) on a = c", "100.3 MiB"],
  ["a semi join keeps its left size", "select * from t left semi join u on a = c", "100.0 MiB"],
  ["a union adds", "select * from t union all select * from u", "101.0 MiB"],
  ["a sample takes its share", "select * from t tablesample (10 percent)", "10.0 MiB"],
  ["a limit counts rows", "select * from t limit 1000", "35.2 KiB, rowCount=1.00E+3"],
  ["an aggregate without groups is one row", "select max(a) from t", "12.0 B, rowCount=1"],
])("%s", (_, query, expected) => {
  expect(statisticsText(statistics(optimized(query).plan))).toBe(`Statistics(sizeInBytes=${expected})`);
});

test("the derivation is plain data down to the source of the size", () => {
  const derivation = sizeDerivation(optimized("select k, k x from stale").plan);
  expect(structuredClone(derivation)).toMatchObject({
    rule: "scaledByWidth",
    inputWidth: 12,
    outputWidth: 16,
    inputs: [{ rule: "storedStatistic", table: "stale", fileSize: 500 * MIB, sizeInBytes: BigInt(MIB), inputs: [] }],
  });
});

test.each([
  [0, "0.0 B"],
  [2047, "2047.0 B"],
  [2048, "2.0 KiB"],
  [2n ** 71n - 2n ** 60n, "2047.0 EiB"],
  [2n ** 71n, "2.36E+21 B"],
  [9995n * 10n ** 20n, "1.00E+24 B"],
])("%s bytes print as %s", (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});
