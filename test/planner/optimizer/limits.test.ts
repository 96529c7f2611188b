import { expect, test } from "vitest";
import { optimized } from "./fixture.ts";

const repeat = (count, text) => Array.from({ length: count }, (_, index) => text(index));
const failure = (condition) => expect.objectContaining({ condition: expect.stringContaining(condition) });

const chainOfCtes = (count, body) =>
  `with w0 as (select a from t), ${repeat(count, (index) => `w${index + 1} as (${body(`w${index}`)})`)} select * from w${count}`;

test("CTEs that each double the last are refused", () => {
  const doubling = chainOfCtes(40, (last) => `select * from ${last} union all select * from ${last}`);
  expect(() => optimized(doubling)).toThrow(failure("LIMIT_EXCEEDED"));
});

test("a long chain of CTEs that does not grow is planned", () => {
  expect(optimized(chainOfCtes(150, (last) => `select a + 1 a from ${last}`)).text).toContain("(a + 150)");
});

test("a filter that would double at every projection is refused", () => {
  const doubling = `${chainOfCtes(40, (last) => `select a + a a from ${last}`)} where a > 1`;
  expect(() => optimized(doubling)).toThrow(failure("LIMIT_EXCEEDED"));
});

test.each([
  ["select count(*) from t group by map(a, b)", "NOT_MODELLED"],
  ["select * from t where exists (select rank() over (order by d) from u where c = a)", "NOT_MODELLED"],
  [
    "create table p (k int, d int) using parquet partitioned by (d) tblproperties ('size' = '9GB'); select * from p join u on k = c where p.d = 1",
    "NOT_MODELLED",
  ],
  ["select 1 / 0", "DIVIDE_BY_ZERO"],
  ["set spark.sql.crossJoin.enabled = false; select * from t, u", "_LEGACY_ERROR_TEMP_1211"],
  ['python: t.join(u, g(t.a, u.c) == 1, "left")', "PYTHON_UDF_IN_ON_CLAUSE"],
])("%s fails with %s", (query, condition) => {
  expect(() => optimized(query)).toThrow(failure(condition));
});
