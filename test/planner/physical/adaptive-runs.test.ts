import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { physicalText } from "../../../src/planner/explain/physical-text.ts";
import { planQuery } from "../../../src/planner/index.ts";
import { adapt } from "../../../src/planner/physical/adaptive/index.ts";
import { comparableText } from "../../../src/verify/comparable.ts";

const read = (name) => readFileSync(new URL(`adaptive-runs/${name}`, import.meta.url), "utf8");

// scripts/record-adaptive.py ran each case on Spark 4.1.2.
describe("the final plan of a real run, given the stage sizes that Spark measured", () => {
  it.each(Object.keys(JSON.parse(read("cases.json")).cases))("%s", (name) => {
    const { request, stages } = JSON.parse(read(`${name}.json`));
    const { plan } = adapt(planQuery(request), ({ stage }) => stages.find(({ id }) => id === stage.id));
    expect(comparableText(physicalText(plan), 0)).toBe(comparableText(read(`${name}.txt`), 0));
  });
});
