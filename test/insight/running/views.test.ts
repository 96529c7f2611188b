import { describe, expect, test } from "vitest";
import { outlineNodes } from "../../../src/insight/outline.ts";
import { adaptiveStory } from "../../../src/insight/running/adaptive.ts";
import { breakage } from "../../../src/insight/running/breakage.ts";
import { race } from "../../../src/insight/running/race.ts";
import { RACE_START } from "../../../src/insight/running/race-setup.ts";
import { results } from "../../../src/insight/running/results.ts";
import { samplesOf, withSamples } from "../../../src/insight/running/samples.ts";
import { table } from "../../executor/tables.ts";

const pairs = (keys) => keys.map((key, index) => [key, index]);
const tables = [table("a", pairs([5, 4, 3, 2, 1, 0, 5, 4, 3, null])), table("b", pairs([0, 1, 2, 3, 4, 5, 9]))];
const JOIN = "SELECT * FROM a JOIN b ON a.k = b.k";
const request = (source = JOIN, conf = {}, given = tables) => ({
  language: "sql" as const,
  source,
  conf,
  catalog: { tables: given },
});

describe("sample rows", () => {
  const samples = samplesOf({ tables });
  const [bare] = tables.map(({ rows: _, ...rest }) => rest);

  test("return to a table that was resized", () => {
    expect(withSamples({ tables: [{ ...bare, sizeInBytes: 1 }] }, samples).tables[0].rows).toBe(tables[0].rows);
  });

  test("do not return to a table whose columns changed", () => {
    expect(withSamples({ tables: [{ ...bare, columns: "day date" }] }, samples).tables[0].rows).toBeUndefined();
  });
});

describe("results", () => {
  test("count the rows on each edge, apart from the declared sizes", () => {
    const { outline, counts, listing, tables: used } = results(request(), {});
    const rowsOut = (name) =>
      outlineNodes(outline).flatMap((node) => (node.name === name ? counts.get(node.id).rowsOut : []));
    expect([rowsOut("FileScan"), rowsOut("Exchange"), rowsOut("SortMergeJoin")]).toEqual([[10, 7], [9, 7], [9]]);
    expect(listing).toMatchObject({ columns: ["k", "v", "k", "v"], count: 9 });
    expect(used[0]).toEqual({ name: "a", declaredBytes: 2 ** 30, sampleRows: 10 });
  });

  test("list only the start of a long result", () => {
    const { listing } = results(request("SELECT * FROM range(1000)"), {});
    expect([listing.rows.length, listing.count]).toEqual([200, 1000]);
  });
});

describe("breaking a plan", () => {
  function without(asked, operator, over, asPlanned = false) {
    const { switches } = breakage(asked, { off: [] });
    const off = switches.filter((each) => each.operator === operator && each.over === over).map(({ key }) => key);
    expect(off).toHaveLength(1);
    return breakage(asked, { off, asPlanned });
  }

  test.each(["Exchange", "Sort"])("a merge join without an %s loses rows, and invents none", (operator) => {
    const { missing, wrong, kept } = without(request(), operator, "a").damage;
    expect(missing.count).toBeGreaterThan(0);
    expect([missing.count + kept.count, wrong.count]).toEqual([9, 0]);
  });

  test("an outer join pads each row that lost its partner", () => {
    const { missing, wrong } = without(request(JOIN.replace("JOIN", "LEFT JOIN")), "Exchange", "b").damage;
    expect(wrong.count).toBeGreaterThan(0);
    expect(wrong.rows.toSorted()).toEqual(missing.rows.map(([k, v]) => [k, v, null, null]).sort());
  });

  test("an aggregate without its Exchange gives a row for each partition", () => {
    const { missing, wrong } = without(request("SELECT count(*) FROM a"), "Exchange", "a").damage;
    expect([missing.rows, wrong.rows.flat()]).toEqual([[["10"]], ["3", "3", "4"]]);
  });

  test("a limit without its Exchange is taken in each partition", () => {
    const { wrong } = without(request("SELECT count(*) FROM (SELECT * FROM a LIMIT 2)"), "Exchange", "a").damage;
    expect(wrong.rows.flat()).toEqual(["2", "2"]);
  });

  test("unequal partition counts are an error", () => {
    expect(without(request(), "Exchange", "b", true).failure.condition).toBe("UNEQUAL_PARTITION_COUNTS");
  });

  test("a shuffle that matches a table's buckets keeps its partitions", () => {
    const bucketed = [{ ...tables[0], buckets: { columns: ["k"], count: 8 } }, tables[1]];
    const whole = breakage(request(JOIN, { "spark.sql.shuffle.partitions": "8" }, bucketed), { off: [] });
    expect([whole.partitions, whole.damage.kept.count]).toEqual([undefined, 9]);
  });

  test("what the query asked for has no switch", () => {
    expect(breakage(request("SELECT /*+ REPARTITION(4) */ * FROM a SORT BY k"), { off: [] }).switches).toEqual([]);
  });
});

describe("adaptive execution", () => {
  const keys = adaptiveStory(request(), { outcomes: [] }).stages.map(({ key }) => key);
  const supposing = (stage, outcome) => adaptiveStory(request(), { outcomes: [[keys[stage], outcome]] });
  const kinds = ({ stages }) => stages.flatMap(({ revisions }) => revisions.map(({ kind }) => kind));

  test("a small stage makes a broadcast join, whose size is a measured one", () => {
    const { stages, joins, initialText, finalText } = supposing(1, { sizeInBytes: 1000 });
    expect(stages[1].revisions[0]).toEqual({ kind: "joinChanged", from: "SortMergeJoin", to: "BroadcastHashJoin" });
    expect(stages.map(({ passesOn }) => passesOn)).toEqual([false, false, true]);
    expect(joins).toMatchObject([
      { names: { right: "b" }, sizes: { right: { rule: "measured", sizeInBytes: 1000n } } },
    ]);
    expect(initialText).toMatch(/isFinalPlan=false\n.*SortMergeJoin/);
    expect(finalText).toContain("== Final Plan ==");
    expect(finalText).not.toContain("SortMergeJoin");
  });

  test("a skewed stage is split, and an empty one removes the join", () => {
    expect(kinds(supposing(0, { sizeInBytes: 2 ** 33, skew: 100 }))).toContain("skewSplit");
    expect(kinds(supposing(0, { sizeInBytes: 0 }))).toEqual(["joinRemoved"]);
  });

  test("when it is off there are no stages", () => {
    const story = adaptiveStory(request(JOIN, { "spark.sql.adaptive.enabled": "false" }), { outcomes: [] });
    expect(story).toMatchObject({ enabled: false, stages: [] });
  });
});

describe("the race", () => {
  const SMALL = { ...RACE_START, largeRows: 500, smallRows: 20 };
  const scores = (change) =>
    Object.fromEntries(race(undefined, { ...SMALL, ...change }).map(({ runner, score }) => [runner, score]));
  const work = (score) => Object.values<number>(score.work).reduce((sum, steps) => sum + steps);

  test.each([false, true])("all six give every row, with presorted %s", (presorted) => {
    expect(Object.values(scores({ presorted, skew: 30 })).map(({ resultRows }) => resultRows)).toEqual(
      Array(6).fill(500),
    );
  });

  test("each runner does its own kind of work", () => {
    expect(scores({})).toMatchObject({
      BroadcastHashJoin: { work: { moving: 80, sorting: 0, hashing: 520, matching: 0 }, held: 20 },
      BroadcastSortMergeJoin: { work: { moving: 80, hashing: 0 }, held: 20 },
      ShuffledHashJoin: { work: { moving: 520, sorting: 0, hashing: 520, matching: 0 } },
      SortMergeJoin: { work: { moving: 520, hashing: 0 }, held: 1 },
      BroadcastNestedLoopJoin: { work: { moving: 80, matching: 10_000 } },
      CartesianProduct: { work: { moving: 2080, matching: 10_000 } },
    });
  });

  test("the imaginary join comes close on sorted files, and still does not win", () => {
    const [unsorted, sorted] = [false, true]
      .map((presorted) => scores({ presorted }))
      .map((score) => work(score.BroadcastSortMergeJoin) / work(score.BroadcastHashJoin));
    expect(unsorted).toBeGreaterThan(4);
    expect(sorted).toBeGreaterThan(1);
    expect(sorted).toBeLessThan(1.5);
  });

  test("skew loads one task of a shuffle, and none of a broadcast", () => {
    const { SortMergeJoin, BroadcastHashJoin } = scores({ skew: 80 });
    expect(SortMergeJoin.busiest).toBeGreaterThan(400);
    expect(BroadcastHashJoin.busiest).toBe(145);
  });
});
