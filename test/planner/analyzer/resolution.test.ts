import { expect, test } from "vitest";
import { output } from "../../../src/planner/logical/output.ts";
import { plans } from "../../../src/planner/logical/tree.ts";
import { analyzeSql, mistakeIn, outline } from "./fixture.ts";

test("ORDER BY reaches a column that the select list drops", () => {
  expect(outline("SELECT name FROM pets ORDER BY age")).toEqual([
    "Project [name]",
    "Sort [age ASC NULLS FIRST], true",
    "Project [name, age]",
  ]);
});

test("HAVING adds the aggregate that it needs, once, and drops it afterwards", () => {
  expect(outline("SELECT name FROM pets GROUP BY 1 HAVING max(age) > 1 AND max(age) < 9")).toEqual([
    "Project [name]",
    "Filter ((max(age) > 1) AND (max(age) < 9))",
    "Aggregate [name], [name, max(age) AS max(age)]",
  ]);
});

test("in HAVING, a name means the input inside an aggregate and the alias outside one", () => {
  expect(outline("SELECT max(age) AS age FROM pets HAVING age > min(age)")).toEqual([
    "Project [age]",
    "Filter (age > min(age))",
    "Aggregate [max(age) AS age, min(age) AS min(age)]",
  ]);
});

test("USING shows one key column, and a qualified name still reaches the other", () => {
  expect(outline("SELECT id, v.id FROM pets FULL JOIN vets v USING (id)").slice(0, 2)).toEqual([
    "Project [id, id]",
    "Project [coalesce(id, id) AS id, name, age, fee, id]",
  ]);
});

test("an alias that a later column reads is computed first", () => {
  expect(outline("SELECT age + 1 AS a, a * 2 AS b FROM pets")).toEqual([
    "Project [a, (a * 2) AS b]",
    "Project [id, name, age, (age + 1) AS a]",
  ]);
});

test("windows with one partitioning and order share an operator", () => {
  const { plan } = analyzeSql(
    "SELECT rank() OVER w, max(id) OVER w, max(id) OVER () FROM pets WINDOW w AS (ORDER BY age)",
  );
  expect(plans.collect(plan, "Window").map(({ windows }) => windows.length)).toEqual([1, 2]);
});

test("ROLLUP repeats each row for every prefix of its keys", () => {
  const { plan } = analyzeSql("SELECT count(*) FROM pets GROUP BY ROLLUP (name, age)");
  const [{ projections }] = plans.collect(plan, "Expand");
  expect(projections.map((row) => row.at(-1))).toMatchObject([{ value: 0n }, { value: 1n }, { value: 3n }]);
});

test("a union casts only the inputs that are too narrow", () => {
  expect(outline("SELECT id FROM pets UNION ALL SELECT id FROM toys")).toEqual([
    "Union false, false",
    "Project [cast(id as bigint) AS id]",
    "Project [id]",
    "Project [id]",
  ]);
});

test("a correlated subquery lists the outer columns that it reads", () => {
  expect(outline("SELECT name FROM pets p WHERE EXISTS (SELECT 1 FROM vets v WHERE v.id = age)").slice(1, 4)).toEqual([
    "Filter exists [age]",
    "Project [1 AS 1]",
    "Filter (id = outer(age))",
  ]);
});

test.each([
  "WITH t AS (SELECT id, age + 1 AS a FROM pets) SELECT * FROM t x, t y, t z",
  "CREATE TEMP VIEW t AS SELECT id, max(age) FROM pets GROUP BY id; SELECT * FROM t x, t y, t z",
])("each use of one plan has columns of its own: %s", (source) => {
  expect(new Set(output(analyzeSql(source).plan).map(({ id }) => id)).size).toBe(6);
});

test("an analyzed plan is taken as it is", () => {
  const { plan, session } = analyzeSql("SELECT name FROM pets");
  expect(session.analyze({ kind: "Analyzed", plan })).toBe(plan);
});

test("columns may be called __proto__ and constructor", () => {
  expect(outline("SELECT constructor FROM (SELECT 1 AS __proto__, __proto__ AS constructor)")[0]).toBe(
    "Project [constructor]",
  );
});

test("a subquery can join a CTE with the table that the CTE reads", () => {
  const { plan } = analyzeSql(
    "WITH t AS (SELECT id FROM pets) SELECT (SELECT count(*) FROM pets p JOIN t ON p.id = t.id)",
  );
  const [subquery] = plans.collectExpressions(plan, "ScalarSubquery");
  const [{ left, right, condition }] = plans.collect(subquery.plan, "Join");
  expect([condition.left.id, condition.right.id]).toEqual([output(left)[0].id, output(right)[0].id]);
  expect(condition.left.id).not.toBe(condition.right.id);
});

test("views that each double the last stop at a limit", () => {
  const view = (index) =>
    `CREATE TEMP VIEW v${index + 1} AS SELECT * FROM v${index} UNION ALL SELECT * FROM v${index};`;
  const views = Array.from({ length: 40 }, (_, index) => view(index)).join("");
  expect(mistakeIn(`CREATE TEMP VIEW v0 AS SELECT 1; ${views} SELECT * FROM v40`).condition).toBe("LIMIT_EXCEEDED");
});

test("an alias in HAVING keeps the casts of the input column that it shadows", () => {
  expect(outline("SELECT count(*) AS fee FROM vets HAVING fee > 3")[0]).toBe(
    "Filter (cast(fee as double) > cast(3 as double))",
  );
});
