import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outlineNodes } from "../../../src/insight/outline.ts";
import { MAX_PASTED_LENGTH, readPastedPlan } from "../../../src/insight/pasted/read-pasted.ts";
import { PlanError } from "../../../src/planner/errors.ts";

const printed = (name) => readFileSync(new URL(`spark-3.5/${name}.txt`, import.meta.url), "utf8");
const last = (text) => readPastedPlan(text).at(-1);
const shape = ({ name, inner, children }) =>
  name === "Subquery"
    ? shape(children[0])
    : { name, children: children.map(shape), ...(inner && name === "InMemoryRelation" && { inner }) };
const warnings = (...lines) => last(lines.join("\n")).warnings.map(({ kind }) => kind);

describe("plans printed by Spark 3.5", () => {
  it.each(["static", "adaptive", "final"])("reads the simple and formatted %s plan into the same tree", (name) => {
    expect(shape(last(printed(`${name}-formatted`)).outline)).toEqual(shape(last(printed(`${name}-simple`)).outline));
  });

  it("finds each phase of the extended mode", () => {
    const roots = readPastedPlan(printed("adaptive-extended")).map(({ phase, outline }) => [phase, outline.name]);
    expect(roots).toEqual([
      ["parsed", "Aggregate"],
      ["analyzed", "Aggregate"],
      ["optimized", "Aggregate"],
      ["physical", "AdaptiveSparkPlan"],
    ]);
  });

  it("keeps the initial and the final plan apart, in subqueries too", () => {
    const [initial, final] = readPastedPlan(printed("final-simple"));
    const stages = ({ outline }) => outlineNodes(outline).filter(({ name }) => name === "ShuffleQueryStage").length;
    expect([initial.phase, stages(initial), final.phase, stages(final)]).toEqual(["initial", 0, "physical", 4]);
  });

  it("takes pipelines, keys and measured sizes from the formatted details", () => {
    const nodes = outlineNodes(last(printed("final-formatted")).outline);
    expect(nodes.find(({ role }) => role === "join")).toMatchObject({
      pipeline: 5,
      line: "*(5) SortMergeJoin [userId#25], [userId#27], Inner",
    });
    expect(nodes.find(({ name }) => name === "ShuffleQueryStage").size).toBe("62.5 KiB");
  });

  it("marks a cached plan as inner", () => {
    const inner = outlineNodes(last(printed("python-cached")).outline).filter((node) => node.inner);
    expect(inner.map(({ name }) => name)).toEqual(["InMemoryRelation", "Exchange"]);
  });
});

describe("what surrounds a plan", () => {
  const clean = printed("static-simple");
  const eachLine = (change) => clean.split("\n").map(change).join("\n");
  it.each([
    ["CRLF and a byte-order mark", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["a shell's prompts", `scala> df.explain()\n${clean}scala> `],
    ["no heading", clean.slice(clean.indexOf("\n") + 1)],
    ["indentation", eachLine((line) => `    ${line}`)],
    ["no-break spaces", clean.replaceAll(" ", "\u00a0")],
    ["a table's border", `+------+\n| plan |\n+------+\n| ${clean} |\n+------+`],
    ["a border on every line", `+------+\n${eachLine((line) => `| ${line} |`)}\n+------+`],
    ["show()", printed("shown")],
    ["collect()", printed("collected")],
  ])("ignores %s", (_, text) => {
    expect(shape(last(text).outline)).toEqual(shape(last(clean).outline));
  });

  it("draws an unknown operator as it is", () => {
    expect(last("PhotonMagic x\n+- Sparkle y").outline.children[0]).toMatchObject({ name: "Sparkle", summary: "y" });
  });

  it("names text that holds no plan, and text past the limits", () => {
    expect(() => readPastedPlan("SELECT 1")).toThrow(/holds no plan/);
    expect(() => readPastedPlan("x".repeat(MAX_PASTED_LENGTH + 1))).toThrow(/limit of 2,000,000 characters/);
    expect(() => readPastedPlan(`Union\n${":- Range\n".repeat(6000)}`)).toThrow(/limit of 5,000 operators/);
  });

  it("gives a tree or a named error for any damaged plan", () => {
    const texts = fc.constantFrom(...["final-simple", "final-formatted", "adaptive-extended", "shown"].map(printed));
    const damage = fc.array(
      fc.tuple(fc.nat(), fc.nat(200), fc.constantFrom("", "\n", "+- ", "(1)", "|", "== Final Plan ==")),
      { maxLength: 6 },
    );
    const check = (text, cuts) => {
      const damaged = cuts.reduce(
        (now, [at, length, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + length),
        text,
      );
      try {
        expect(readPastedPlan(damaged).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(PlanError);
      }
    };
    fc.assert(fc.property(texts, damage, check), { seed: 1, numRuns: 300 });
  });
});

describe("warnings", () => {
  it("flags one partition for a window, and not a nested loop over inputs known to be small", () => {
    expect(last(printed("nested-loop-cost")).warnings.map(({ kind }) => kind)).toEqual(["singlePartition"]);
  });

  it("quotes the sizes of a nested loop's large inputs", () => {
    const [warning] = last(printed("nested-loop-cost").replaceAll("99.9 KiB", "99.9 GiB")).warnings;
    expect(warning).toMatchObject({ kind: "nestedLoop", sizes: ["20.2 KiB", "99.9 GiB"] });
  });

  it("leaves a total's single partition alone", () => {
    expect(last(printed("static-simple")).warnings).toEqual([]);
  });

  it("flags a shuffle that repeats or undoes another", () => {
    const byA = "Exchange hashpartitioning(a#1, 200)";
    expect(warnings(byA, "+- Generate explode(b#2)", `   +- ${byA}`)).toEqual(["repeatedShuffle"]);
    expect(warnings(byA, "+- Project [a#1]", "   +- Exchange RoundRobinPartitioning(8)")).toEqual(["undoneShuffle"]);
  });
});
