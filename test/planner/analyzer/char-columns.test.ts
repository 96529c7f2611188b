import { expect, it } from "vitest";
import { planQuery, planText } from "../../../src/planner/index.ts";

const plan = (columns) =>
  planText(
    planQuery({
      language: "sql",
      source: "SELECT * FROM t",
      catalog: { tables: [{ name: "t", columns, format: "parquet", sizeInBytes: 1 }] },
    }),
  );

it.each(["code CHAR(2)", "code array<char(2)>"])("refuses a table with %s, and names the cure", (columns) => {
  expect(() => plan(columns)).toThrow(/CHAR columns \(declare code as STRING or VARCHAR\)/);
});

it("plans VARCHAR as a string", () => {
  expect(plan("code VARCHAR(2)")).toContain("struct<code:string>");
});
