import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Point } from "../../src/insight/decision-map.ts";
import { ask } from "../../src/insight/index.ts";
import { type Drawing, nodeAtOffset, outlineNodes } from "../../src/insight/outline.ts";
import { PHASES } from "../../src/insight/phases.ts";
import { findTable, withPlannedSize, withTables } from "../../src/insight/tables.ts";
import { planQuery, planText } from "../../src/planner/index.ts";
import { ruleSentence } from "../../src/text/rules.ts";
import { JOIN, joinQueries, query } from "./queries.ts";

const NO_AQE = { "spark.sql.adaptive.enabled": "false" };
const nodes = (drawing: Drawing | undefined) => (drawing ? outlineNodes(drawing.outline) : []);
const changed = (drawing: Drawing | undefined) =>
  nodes(drawing).flatMap(({ name, change }) => (change ? `${change} ${name}` : []));

describe("the plan", () => {
  it.each(PHASES)("ties each node of the %s plan to its line of Spark's text", (phase) => {
    const request = query(`${JOIN} WHERE name != 'two\nlines' AND amount > (SELECT avg(amount) FROM orders)`, NO_AQE);
    const { value } = ask("plan", request, { phase });
    expect(value?.text).toBe(planText(planQuery(request), phase));
    const lines = value?.text.split("\n") ?? [];
    for (const { id, line } of nodes(value)) expect(lines[id]).toContain(line.split("\n")[0]);
    expect(nodes(value).filter((node) => node.inner)).not.toEqual([]);
  });

  it("has roles, pipelines, sizes and short summaries", () => {
    const { value } = ask("plan", query(JOIN, NO_AQE), { phase: "physical" });
    expect(nodes(value).slice(0, 4)).toMatchObject([
      { name: "SortMergeJoin", role: "join", pipeline: 5, summary: "Inner · customerId" },
      { name: "Sort", role: "sort", pipeline: 2, summary: "customerId" },
      { name: "Exchange", role: "shuffle", pipeline: undefined, summary: "hash(customerId, 200)" },
      { name: "Filter", size: "4.0 GiB" },
    ]);
  });

  it("finds the node for a place in the source", () => {
    const { value } = ask("plan", query(JOIN), { phase: "physical" });
    expect(value && nodeAtOffset(value.outline, JOIN.indexOf("customers"))).toMatchObject({
      name: "FileScan",
      summary: "customers",
    });
  });

  it("marks what changed since the phase before", () => {
    const { value } = ask("plan", query("SELECT DISTINCT country FROM customers"), {
      phase: "physical",
      markChanges: true,
    });
    expect(changed(value)).toEqual(["added AdaptiveSparkPlan", "added Exchange"]);
  });

  it("gives a mistake as data, with its place", () => {
    const { problem } = ask("plan", query("SELECT nmae FROM customers"), { phase: "physical" });
    expect(problem).toMatchObject({
      condition: expect.stringMatching(/^UNRESOLVED_COLUMN/),
      span: { start: 7, end: 11 },
    });
  });

  it("gives the four properties of a node", () => {
    expect(ask("properties", query(JOIN, NO_AQE), { phase: "physical", id: 1 }).value).toMatchObject({
      outputPartitioning: "hashpartitioning(customerId, 200)",
      outputOrdering: "[customerId ASC NULLS FIRST]",
      reason: { parent: "SortMergeJoin", code: "unsorted" },
    });
  });
});

describe("comparing", () => {
  it("ignores ids", () => {
    const pinned = query(`CREATE TEMP VIEW unused AS SELECT 1 AS one; ${JOIN}`);
    const { value } = ask("compare", query(JOIN), { pinned, phase: "physical" });
    expect(value?.before.text).not.toBe(value?.after.text);
    expect([...changed(value?.before), ...changed(value?.after)]).toEqual([]);
  });

  it("marks only the operators that differ, though pipelines are renumbered", () => {
    const hinted = query(JOIN.replace("*", "/*+ SHUFFLE_HASH(c) */ *"), NO_AQE);
    const { value } = ask("compare", hinted, { pinned: query(JOIN, NO_AQE), phase: "physical" });
    expect(changed(value?.before)).toEqual(["removed SortMergeJoin", "removed Sort", "removed Sort"]);
    expect(changed(value?.after)).toEqual(["added ShuffledHashJoin"]);
  });
});

it("steps from the analyzed plan to the physical one, each step with a change and a sentence", () => {
  const request = query(`${JOIN.replace("*", "name, sum(amount)")} WHERE amount > 1 + 1 GROUP BY name`, NO_AQE);
  const { steps = [] } = ask("steps", request, { step: 0 }).value ?? {};
  const differences = steps.map((_, step) => ask("steps", request, { step }).value?.difference);
  expect(steps.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["ConstantFolding", "JoinSelection", "EnsureRequirements"]),
  );
  expect(differences[0]?.before.text).toBe(planText(planQuery(request), "analyzed"));
  expect(differences.at(-1)?.after.text).toBe(planText(planQuery(request)));
  for (const [index, { rule }] of steps.entries()) {
    expect([...changed(differences[index]?.before), ...changed(differences[index]?.after)], rule).not.toEqual([]);
    expect(ruleSentence(rule, "en"), rule).toBeDefined();
  }
});

function contains(outline: readonly Point[], [x, y]: Point) {
  const crossings = outline.filter(([ax, ay], index) => {
    const [bx, by] = outline.at(index - 1) ?? [ax, ay];
    return ax > x !== bx > x && y < ay + ((by - ay) * (x - ax)) / (bx - ax);
  });
  return crossings.length % 2 === 1;
}

it("maps each pair of sizes to the join that planning it gives", () => {
  const exponent = fc.integer({ min: 10, max: 39 });
  const check = fc.property(joinQueries, exponent, exponent, (request, left, right) => {
    const map = ask("map", request, { join: 0 }).value?.answer;
    const point: Point = [left + 0.3, right + 0.7];
    const resized = [map?.tables.left, map?.tables.right].flatMap((name = "", axis) => {
      const table = findTable(request.catalog.tables, name);
      return table ? withPlannedSize(table, Math.round(2 ** (point[axis] ?? 0))) : [];
    });
    const catalog = { tables: withTables(request.catalog.tables, resized) };
    const choice = ask("whyJoin", { ...request, catalog }, { join: 0 }).value?.answer?.choice;
    const near = [-0.15, 0, 0.15].flatMap((shift) =>
      map?.regions.filter(({ outline }) => contains(outline, [point[0], point[1] + shift])),
    );
    expect(near).toContainEqual(expect.objectContaining({ operator: choice?.operator, build: choice?.build?.side }));
    expect(map?.regions.filter(({ outline }) => contains(outline, point))).toHaveLength(1);
  });
  fc.assert(check, { seed: 7, numRuns: 40 });
});

describe("undeclared tables", () => {
  it("finds each table's columns in SQL, with types from their use", () => {
    const source = `SELECT p.title, sum(s.qty) FROM sales s JOIN products p ON s.product_id = p.id
      JOIN customers c ON c.customerId = s.buyer_id WHERE s.sold > '2024-01-01' AND p.stock > 5 GROUP BY p.title`;
    expect(ask("undeclared", query(source), {}).value).toEqual([
      { name: "sales", columns: "product_id bigint, buyer_id bigint, sold date, qty double" },
      { name: "products", columns: "stock bigint, id bigint, title string" },
    ]);
  });

  it("finds them in DataFrame code", () => {
    const source = 'df = spark.table("a").join(spark.table("b"), "user_id").where(F.col("kind") == "x")';
    expect(ask("undeclared", query(source, {}, "python"), {}).value).toEqual([
      { name: "a", columns: "user_id bigint, kind string" },
      { name: "b", columns: "user_id bigint" },
    ]);
  });

  it("finds none in a query that plans", () => {
    expect(ask("undeclared", query(JOIN), {}).value).toEqual([]);
  });
});
