import { expect, test } from "vitest";
import { plans } from "../../../src/planner/logical/tree.ts";
import { analyzeSql } from "./fixture.ts";

function hintsOf(hints) {
  const source = `SELECT /*+ ${hints} */ name FROM pets p JOIN vets ON p.id = vets.id`;
  const { plan, session } = analyzeSql(source);
  return {
    kept: plans
      .collect(plan, "ResolvedHint")
      .map(({ hint }) => [hint.strategy, source.slice(hint.span.start, hint.span.end)]),
    dropped: session.droppedHints.map(({ name, reason, relation }) => [name, reason, relation]),
  };
}

test("a hint keeps the place where it was written", () => {
  expect(hintsOf("mapjoin(VETS)")).toEqual({ kept: [["broadcast", "mapjoin(VETS)"]], dropped: [] });
});

test("an aliased table answers only to its alias", () => {
  expect(hintsOf("BROADCAST(pets)")).toEqual({ kept: [], dropped: [["BROADCAST", "relationNotFound", "pets"]] });
});

test("of two hints on one table, the first written wins", () => {
  expect(hintsOf("MERGE(p), BROADCAST(p)")).toEqual({
    kept: [["merge", "MERGE(p)"]],
    dropped: [["BROADCAST", "overridden", "p"]],
  });
});

test("an unknown hint is reported and left out", () => {
  expect(hintsOf("FASTER(p)")).toEqual({ kept: [], dropped: [["FASTER", "unknownHint", undefined]] });
});

test("REBALANCE needs adaptive execution", () => {
  const query = "SELECT /*+ REBALANCE */ name FROM pets";
  expect(analyzeSql(query).plan.kind).toBe("RebalancePartitions");
  expect(analyzeSql(`SET spark.sql.adaptive.enabled=false; ${query}`).plan.kind).toBe("Project");
});
