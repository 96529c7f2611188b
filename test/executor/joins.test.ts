import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runPlan } from "../../src/executor/index.ts";
import { isJoin } from "../../src/planner/physical/operators/joins.ts";
import { physicalPlans } from "../../src/planner/physical/tree.ts";
import { plan, rowsArbitrary, rowsOf, run, table } from "./tables.ts";

const HINTS = [
  "BROADCAST(l)",
  "BROADCAST(r)",
  "SHUFFLE_HASH(l)",
  "SHUFFLE_HASH(r)",
  "MERGE(l)",
  "SHUFFLE_REPLICATE_NL(l)",
];
const known = (...cells) => !cells.includes(null);

/** Each condition beside its meaning. The last has no keys, so it takes a nested loop. */
const CONDITIONS = [
  ["l.k = r.k", (l, r) => known(l[0]) && l[0] === r[0]],
  ["l.k <=> r.k", (l, r) => l[0] === r[0]],
  ["l.k = r.k AND l.v < r.v", (l, r) => known(l[0], l[1], r[1]) && l[0] === r[0] && l[1] < r[1]],
  ["l.k <= r.k AND l.k >= r.k", (l, r) => known(l[0]) && l[0] === r[0]],
];

function byDefinition(type, left, right, matches) {
  const pairs = left.flatMap((l) => right.filter((r) => matches(l, r)).map((r) => [...l, ...r]));
  const lonelyLeft = left.filter((l) => !right.some((r) => matches(l, r)));
  const paddedLeft = lonelyLeft.map((l) => [...l, null, null]);
  const paddedRight = right.filter((r) => !left.some((l) => matches(l, r))).map((r) => [null, null, ...r]);
  const rows = {
    INNER: pairs,
    LEFT: [...pairs, ...paddedLeft],
    RIGHT: [...pairs, ...paddedRight],
    FULL: [...pairs, ...paddedLeft, ...paddedRight],
    SEMI: left.filter((l) => !lonelyLeft.includes(l)),
    ANTI: lonelyLeft,
  }[type];
  return rows.map((row) => row.map(String).join(" ")).sort();
}

describe("every legal operator and build side", () => {
  it.each(["INNER", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI"])("gives the rows that %s JOIN means", (type) => {
    const operators = new Set();
    const check = (left, right, [condition, matches], partitions, scanPartitions) => {
      for (const hint of HINTS) {
        const source = `SELECT /*+ ${hint} */ * FROM l ${type} JOIN r ON ${condition}`;
        const conf = { "spark.sql.shuffle.partitions": String(partitions) };
        const { executedPlan, context } = plan(source, [table("l", left), table("r", right)], conf);
        operators.add(physicalPlans.flatten(executedPlan).find(isJoin).kind);
        expect(rowsOf(executedPlan, context, { scanPartitions }).sort(), source).toEqual(
          byDefinition(type, left, right, matches),
        );
      }
    };
    const count = fc.integer({ min: 1, max: 7 });
    fc.assert(fc.property(rowsArbitrary, rowsArbitrary, fc.constantFrom(...CONDITIONS), count, count, check), {
      seed: 5,
      numRuns: 40,
    });
    expect(operators.size).toBe({ INNER: 5, FULL: 3 }[type] ?? 4);
  });

  it("gives NOT IN its meaning with nulls", () => {
    const check = (left, right) => {
      const kept = left.filter(([k]) => right.every(([other]) => known(k, other) && k !== other));
      const rows = run("SELECT k FROM l WHERE k NOT IN (SELECT k FROM r)", [table("l", left), table("r", right)]);
      expect(rows.sort()).toEqual(kept.map(([k]) => String(k)).sort());
    };
    fc.assert(fc.property(rowsArbitrary, rowsArbitrary, check), { seed: 6, numRuns: 60 });
  });
});

describe("a sort-merge join trusts its inputs", () => {
  const keys = [5, 3, 8, 1, 9, 2, 7, 4, 6];
  const tables = [
    table(
      "l",
      keys.map((k) => [k, 0]),
    ),
    table(
      "r",
      keys.toReversed().map((k) => [k, 0]),
    ),
  ];
  const without = (kind, partitions) => {
    const { executedPlan, context } = plan("SELECT * FROM l JOIN r USING (k)", tables, {
      "spark.sql.shuffle.partitions": partitions,
    });
    const [first] = physicalPlans.collect(executedPlan, kind);
    return rowsOf(
      physicalPlans.transformDown(executedPlan, (node) => (node === first ? node.child : node)),
      context,
    );
  };

  it.each(["Sort", "Exchange"])("and loses rows without a %s", (kind) => {
    expect(without(kind, "3").length).toBeLessThan(keys.length);
  });

  it("but fails on unequal partition counts", () => {
    expect(() => without("Exchange", "4")).toThrow(/they have 3 and 4/);
  });
});

it("counts each join's work", () => {
  const tables = [
    table(
      "l",
      [1, 2, 3, 4, 5, 6].map((k) => [k, 0]),
    ),
    table("r", [
      [1, 0],
      [2, 0],
    ]),
  ];
  const metricsOf = (source) => {
    const { executedPlan, context } = plan(source, tables);
    return Object.fromEntries(
      [...runPlan(executedPlan, context).metrics].map(([{ kind }, metrics]) => [kind, metrics]),
    );
  };
  const hashed = metricsOf("SELECT /*+ BROADCAST(r) */ * FROM l JOIN r USING (k)");
  expect(hashed.BroadcastExchange.rowsBroadcast).toBe(2);
  expect(hashed.BroadcastHashJoin).toMatchObject({ rowsIn: 8, rowsOut: 2, probes: 8, comparisons: 0, rowsHeld: 2 });
  const looped = metricsOf("SELECT /*+ BROADCAST(r) */ * FROM l JOIN r ON l.k < r.k");
  expect(looped.BroadcastNestedLoopJoin).toMatchObject({ rowsOut: 1, probes: 0, comparisons: 12 });
});
