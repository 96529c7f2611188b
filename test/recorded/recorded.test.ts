import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { caseQuestion } from "../../src/cli/query/cases.ts";
import { planlabAnswer } from "../../src/verify/answer.ts";
import { parseCases } from "../../src/verify/case-file.ts";
import { comparable, firstDifference } from "../../src/verify/comparable.ts";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".cases"));

describe.each(files)("%s", (file) => {
  const cases = parseCases(readFileSync(new URL(file, import.meta.url), "utf8"));
  it.each(cases.map((each) => [each.title, each]))("%s", (_, each) => {
    expect(each.recorded.size, "record it with planlab verify --record").toBeGreaterThan(0);
    const question = caseQuestion(each);
    const ours = comparable(planlabAnswer(question), question.now ?? Date.now());
    const part = firstDifference(each.recorded, ours);
    expect(part && (ours.get(part) ?? Object.fromEntries(ours))).toBe(part && each.recorded.get(part));
  });
});
