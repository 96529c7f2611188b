import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FINISH_ANALYSIS, OPTIMIZATIONS } from "../../../src/planner/optimizer/batches.ts";
import { optimizerRules } from "../../../src/text/en/optimizer-rules.ts";
import { optimized } from "./fixture.ts";

/*
 * In rules/*.txt, a rule's name heads its cases:
 *   fires QUERY => TEXT   the rule changes the plan, and the optimized plan holds the text (without ids)
 *   idles QUERY           the rule must leave the plan alone
 */
const folder = new URL("rules/", import.meta.url);
const sections = readdirSync(folder)
  .flatMap((file) => readFileSync(new URL(file, folder), "utf8").trim().split("\n\n"))
  .map((section) => section.split("\n").map((line) => line.trim()));

describe.each(sections)("%s", (rule, ...cases) => {
  test.each(cases)("%s", (line) => {
    const [query, expected] = line.slice("fires ".length).split(" => ");
    const { text, fired } = optimized(query);
    expect(fired.has(rule)).toBe(line.startsWith("fires "));
    if (expected) expect(text).toContain(expected.replaceAll("\\n", "\n"));
  });
});

const ruleNames = new Set([...FINISH_ANALYSIS, ...OPTIMIZATIONS].flatMap(({ rules }) => rules.map(({ name }) => name)));

test("every rule has a sentence for learners, and no sentence is left over", () => {
  expect(new Set(Object.keys(optimizerRules))).toEqual(ruleNames);
});

test("every rule has cases", () => {
  expect(new Set(sections.map(([rule]) => rule))).toEqual(ruleNames);
});
