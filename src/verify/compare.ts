import { diffLines } from "diff";
import { type Answer, planlabAnswer, type Question } from "./answer.ts";
import { comparable, firstDifference } from "./comparable.ts";
import type { Spark } from "./spark.ts";

export interface Comparison {
  readonly verdict: "same" | "refused" | "different";
  readonly report?: string;
}

const summary = (answer: Answer): string => ("error" in answer ? `[${answer.error}] ${answer.message}` : "no error");

function lineDiff(spark: string, planlab: string): string {
  return diffLines(`${spark}\n`, `${planlab}\n`)
    .map(({ value, added, removed }) => value.replace(/^(?=.)/gm, removed ? "- " : added ? "+ " : "  "))
    .join("")
    .trimEnd();
}

/** Planlab is given the time at which Spark read the clock, so that both fold `current_date()` alike. */
export async function compareWithSpark(question: Question, spark: Spark): Promise<Comparison> {
  const { answer: theirs, now } = await spark.ask(question);
  const ours = planlabAnswer({ ...question, now });
  if ("error" in ours && ours.error === "NOT_MODELLED") return { verdict: "refused", report: ours.message };
  const [expected, found] = [comparable(theirs, now), comparable(ours, now)];
  const part = firstDifference(expected, found);
  if (part === undefined) return { verdict: "same" };
  const report =
    "error" in theirs || "error" in ours
      ? `the outcomes differ\n- Spark: ${summary(theirs)}\n+ Planlab: ${summary(ours)}`
      : `${part} differs (- Spark, + Planlab)\n${lineDiff(expected.get(part) ?? "", found.get(part) ?? "")}`;
  return { verdict: "different", report };
}
