import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editedRequest } from "../../src/insight/alternatives/alternatives.ts";
import { explainQuery, explanationData } from "../../src/insight/explanation.ts";
import { planQuery, planText, type QueryRequest } from "../../src/planner/index.ts";
import { LOCALES } from "../../src/text/index.ts";
import { explanationText } from "../../src/text/why-terminal.ts";
import { catalogOf, JOIN, joinQueries, MIB, query } from "./queries.ts";

const printed = (request: QueryRequest) => planText(planQuery(request));
const operatorsIn = (text: string) => text.match(/\w+Join\b|CartesianProduct/g);
const forAllJoins = (check: (request: QueryRequest) => void) =>
  fc.assert(fc.property(joinQueries, check), { seed: 4, numRuns: 60 });

function wayTo(operator: string, request: QueryRequest, join = 0) {
  return explainQuery(request).joins[join]?.alternatives.find((each) => each.operator === operator);
}

describe("on generated joins", () => {
  it("the winning step names the operator in the plan", () =>
    forAllJoins((request) => {
      const winners = explainQuery(request).joins.flatMap(({ choice }) =>
        choice.steps.filter((step) => step.outcome === "chosen"),
      );
      expect(winners.map((step) => step.operator)).toEqual(operatorsIn(printed(request)));
    }));

  it("each other operator has offers that yield it, or a reason that none can", () =>
    forAllJoins((request) => {
      const alternatives = explainQuery(request).joins[0]?.alternatives ?? [];
      expect(alternatives).toHaveLength(4);
      for (const { operator, offers, obstacle } of alternatives) {
        expect(obstacle).not.toBe("noEditFound");
        expect(offers.length === 0).toBe(obstacle !== undefined);
        for (const offer of offers) expect(operatorsIn(printed(editedRequest(request, offer)))).toEqual([operator]);
      }
    }));

  it("every inserted Exchange and Sort has a reason", () =>
    forAllJoins((request) => {
      const requirements = explainQuery(request).requirements.demands.flatMap(({ inputs }) => inputs.flat());
      const added = requirements.filter(({ outcome }) => outcome === "added").map(({ remedy }) => remedy);
      const inserted =
        printed(request).match(/(?<=- (?:\*\(\d+\) )?)(\w*Exchange(?<!ReusedExchange)|Sort(?= .*false, 0))/g) ?? [];
      expect(added.toSorted()).toEqual(inserted.toSorted());
    }));

  it("every verdict has words in every locale", () =>
    forAllJoins((request) => {
      const explanation = explainQuery(request);
      for (const locale of LOCALES) expect(explanationText(explanation, locale)).not.toMatch(/undefined|NaN|\[object/);
    }));
});

describe("what would change it", () => {
  it("offers a hint, a threshold and a size for a broadcast", () => {
    expect(wayTo("BroadcastHashJoin", query(JOIN))?.offers.map(({ edits }) => edits)).toEqual([
      [{ kind: "addHint", code: "/*+ BROADCAST(c) */", side: "right" }],
      [{ kind: "setting", key: "spark.sql.autoBroadcastJoinThreshold", value: "200MB" }],
      [{ kind: "size", table: "customers", from: 200 * MIB, to: 10 * MIB, stored: false }],
    ]);
  });

  it("removes a join hint and keeps a partitioning hint", () => {
    const source = JOIN.replace("*", "/*+ BROADCAST(c), REPARTITION(3) */ *");
    expect(wayTo("SortMergeJoin", query(source))?.offers[0]?.source).toBe(JOIN.replace("*", "/*+ REPARTITION(3) */ *"));
  });

  it("changes a setting where the script sets it", () => {
    const offers = wayTo("BroadcastHashJoin", query(`SET spark.sql.autoBroadcastJoinThreshold=-1;\n${JOIN}`))?.offers;
    expect(offers?.[1]).toMatchObject({ source: `SET spark.sql.autoBroadcastJoinThreshold=200MB;\n${JOIN}`, conf: {} });
  });

  it("hints the SELECT that holds the join", () => {
    const source = `SELECT count(*) FROM (${JOIN.replace("*", "o.amount")}) inner_query WHERE amount > (SELECT 1)`;
    expect(wayTo("ShuffledHashJoin", query(source))?.offers[0]?.source).toContain(
      "(SELECT /*+ SHUFFLE_HASH(c) */ o.amount",
    );
  });

  it.each([
    ["python", 'df = orders.join(customers.select("customerId"), "customerId")'],
    ["scala", 'val df = orders.\n  join(customers.select("customerId"), "customerId")'],
    ["scala", 'val df = orders.join(customers.select("customerId"), Seq("customerId"))'],
  ] as const)("writes a %s hint on the side that it means", (language, source) => {
    const offer = wayTo("BroadcastHashJoin", query(source, {}, language))?.offers[0];
    expect(offer?.source).toContain('customers.select("customerId").hint("broadcast"),');
  });

  it("removes a call of broadcast()", () => {
    const request = query('df = orders.join(F.broadcast(customers), "customerId")', {}, "python");
    expect(wayTo("SortMergeJoin", request)?.offers[0]?.source).toBe('df = orders.join(customers, "customerId")');
  });

  it.each([
    ["BroadcastHashJoin", JOIN.replace("JOIN", "FULL JOIN"), "noBuildableSide"],
    ["CartesianProduct", JOIN.replace("JOIN", "LEFT JOIN"), "notInnerJoin"],
    ["SortMergeJoin", JOIN.replace("=", "<"), "needsKeys"],
    ["BroadcastNestedLoopJoin", JOIN, "keyedJoinComesFirst"],
  ])("says why nothing gives %s", (operator, source, obstacle) => {
    expect(wayTo(operator, query(source))).toEqual({ operator, offers: [], obstacle });
  });

  describe("when the hint belongs on a side that is itself a join", () => {
    const INNER = "orders o JOIN customers c ON o.customerId = c.customerId";
    const sourcesFor = (source: string) =>
      wayTo("BroadcastHashJoin", query(source))?.offers.map((offer) => offer.source);

    it.each([
      [
        `SELECT o.amount, 'c.x' FROM ${INNER} RIGHT JOIN bucketed b ON b.name = c.name`,
        `SELECT /*+ BROADCAST(joined) */ joined.amount, 'c.x' FROM (${INNER}) joined RIGHT JOIN bucketed b ON b.name = joined.name`,
      ],
      [
        `SELECT * FROM bucketed b LEFT JOIN (${INNER}) ON b.name = c.name`,
        `SELECT /*+ BROADCAST(joined) */ * FROM bucketed b LEFT JOIN ((${INNER}) joined) ON b.name = joined.name`,
      ],
    ])("names the side in %s", (source, named) => {
      expect(sourcesFor(source)).toEqual([named]);
    });

    it.each(["c.*", "c.customerId"])("offers nothing that would change the meaning of %s", (columns) => {
      expect(sourcesFor(`SELECT ${columns} FROM ${INNER} RIGHT JOIN bucketed b ON b.name = c.name`)).toEqual([]);
    });
  });

  it("warns of a broadcast that Spark would refuse to run", () => {
    const request = { ...query(JOIN), catalog: catalogOf(2 ** 36, 2 ** 35) };
    expect(wayTo("BroadcastHashJoin", request)?.offers.map((offer) => offer.tooLargeToBroadcast)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe("in words", () => {
  const words = (request: QueryRequest) => explanationText(explainQuery(request));

  it("gives the figures behind a rejected step", () => {
    expect(words(query(JOIN))).toContain("customers is estimated at 200.0 MiB, above the 10 MiB threshold.");
  });

  it("gives exact figures when the rounded ones would look equal", () => {
    const text = words({ ...query(JOIN), catalog: catalogOf(2 ** 32, 10 * MIB + 1) });
    expect(text).toContain("10,485,761 B, above the 10,485,760 B threshold");
  });

  it("says why a hint is ignored", () => {
    const source = JOIN.replace("*", "/*+ BROADCAST(o), MERGE(customers) */ *").replace("JOIN", "LEFT JOIN");
    expect(words(query(source))).toContain(
      "The BROADCAST hint on orders is ignored: a LeftOuter join cannot broadcast",
    );
    expect(words(query(source))).toContain("nothing in this SELECT is called customers");
  });

  it("names the stored statistic, and the Exchange that buckets save", () => {
    const text = words(query("SELECT * FROM analyzed JOIN bucketed USING (customerId)"));
    expect(text).toContain("What ANALYZE TABLE stored for analyzed");
    expect(text).toContain("No Exchange needed");
  });

  it("accounts for a repartition that Spark changed, and for the broadcast that pruning reads", () => {
    const repartitioned = JOIN.replace("customers", "(SELECT /*+ REPARTITION(3, customerId) */ * FROM customers)");
    expect(words(query(repartitioned))).toContain("The query's own Exchange changed to fit");
    const partitions = { column: "day", values: ["1", "2"] };
    const visits = {
      name: "visits",
      columns: "page string, day int",
      format: "parquet",
      sizeInBytes: 2 ** 36,
      partitions,
    } as const;
    const source = "SELECT page FROM visits JOIN customers ON day = customerId WHERE country = 'NZ'";
    const catalog = { tables: [...catalogOf(MIB, MIB).tables, visits] };
    const text = words({ ...query(source, { "spark.sql.adaptive.enabled": "false" }), catalog });
    expect(text).toContain("gives dynamic partition pruning its keys");
    expect(text).toContain("BroadcastExchange reused");
  });

  it("gives data that JSON can hold", () => {
    const data = explanationData(explainQuery(query(JOIN)));
    expect(data.joins).toMatchObject([{ operator: "SortMergeJoin", sizes: { right: { sizeInBytes: "209715200" } } }]);
  });
});
