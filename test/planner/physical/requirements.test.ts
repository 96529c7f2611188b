import { describe, expect, it } from "vitest";
import { STRATEGIES } from "../../../src/planner/physical/planner.ts";
import { checkChildren, meetsRequirements } from "../../../src/planner/physical/requirements.ts";
import { physicalPlans } from "../../../src/planner/physical/tree.ts";
import { ruleSentence } from "../../../src/text/rules.ts";
import { bare, ofKind, plan } from "./fixture.ts";

const exchanges = (source) =>
  ofKind(plan(source).executedPlan, "Exchange").map(
    (node) => `${bare(node).split(" ").slice(1, -1).join(" ")} ${node.reason?.reason}`,
  );

describe("why an Exchange was added", () => {
  it.each([
    [
      "SELECT * FROM big JOIN huge USING (k)",
      ["hashpartitioning(k, 200), notPartitioned", "hashpartitioning(k, 200), notPartitioned"],
    ],
    ["SELECT * FROM big JOIN eight USING (k)", ["hashpartitioning(k, 8), notPartitioned"]],
    ["SELECT * FROM eight JOIN sixteen USING (k)", ["hashpartitioning(k, 16), partitionCountDiffers"]],
    [
      "SELECT * FROM eight JOIN big USING (k, j)",
      ["hashpartitioning(k, j, 200), onlySomeJoinKeys", "hashpartitioning(k, j, 200), notPartitioned"],
    ],
    ["SELECT k, j, count(*) FROM eight GROUP BY k, j", []],
    ["SELECT j, max(k) FROM eight GROUP BY j", ["hashpartitioning(j, 200), notPartitioned"]],
    ["SELECT sum(v) OVER (PARTITION BY j), k FROM eight", ["hashpartitioning(j, 200), otherKeys"]],
    ["SELECT count(*) FROM big", ["SinglePartition, notSinglePartition"]],
    ["SELECT * FROM big ORDER BY k", ["rangepartitioning(k ASC NULLS FIRST, 200), notRangesInOrder"]],
  ])("%s", (source, expected) => expect(exchanges(source)).toEqual(expected));
});

describe("a plan whose Exchanges and Sorts were placed by hand", () => {
  const { executedPlan, context } = plan("SELECT * FROM big a JOIN huge b ON a.k = b.k");
  const [join] = ofKind(executedPlan, "SortMergeJoin");
  const withCount = (side, count) =>
    physicalPlans.transformUp(side, {
      Exchange: (node) => ({ ...node, partitioning: { ...node.partitioning, count } }),
    });
  const reasons = (candidate) =>
    checkChildren(candidate, context.settings).map(
      ({ distribution, ordering }) => `${distribution.reason} ${ordering.reason}`,
    );

  it("passes with any number of partitions that both sides share", () => {
    const both = { ...join, left: withCount(join.left, 7), right: withCount(join.right, 7) };
    expect(reasons(both)).toEqual(["coPartitioned alreadySorted", "coPartitioned alreadySorted"]);
    expect(meetsRequirements(both)).toBe(true);
  });

  it("fails when the sides' numbers differ", () => {
    const unequal = { ...join, left: withCount(join.left, 7) };
    expect(reasons(unequal)[0]).toBe("partitionCountDiffers unsorted");
    expect(meetsRequirements(unequal)).toBe(false);
  });

  it("fails when a Sort stands below its Exchange", () => {
    const [sort, exchange] = [join.left, join.left.child];
    const swapped = { ...join, left: { ...exchange, child: { ...sort, child: exchange.child } } };
    expect(reasons(swapped)[0]).toBe("coPartitioned unsorted");
    expect(meetsRequirements(swapped)).toBe(false);
  });
});

describe("the observer", () => {
  it.each([true, false])("hears each strategy and rule by a name that has a sentence, with adaptive %s", (adaptive) => {
    const heard = [];
    const observer = { strategy: ({ strategy }) => heard.push(strategy), preparation: ({ rule }) => heard.push(rule) };
    plan(
      "SELECT count(*) FROM big a JOIN big b USING (k) WHERE a.v > (SELECT max(v) FROM small)",
      { "adaptive.enabled": adaptive },
      observer,
    );
    expect(heard).toEqual(
      expect.arrayContaining(["FileSourceStrategy", "JoinSelection", "Aggregation", "EnsureRequirements"]),
    );
    expect([...heard, ...STRATEGIES.map(({ name }) => name)].filter((name) => !ruleSentence(name, "en"))).toEqual([]);
  });
});
