import { expect, it } from "vitest";
import { readLine } from "../../src/insight/operator-line.ts";

it.each([
  ["HashAggregate(keys=[name#9], functions=[count(1)], output=[name#9, n#2L])", "count(1)"],
  ["*(2) HashAggregate(keys=[itemId#3], functions=[], output=[itemId#3])", "itemId"],
])("sums up %s", (line, summary) => {
  expect(readLine(line).summary).toBe(summary);
});
