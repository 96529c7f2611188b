// Every lesson loads this file, and Valibot costs it much less than Zod would.
import * as v from "valibot";
import { LANGUAGES } from "../../planner/session/request.ts";
import type { Locale } from "../../text/index.ts";
import { progressText } from "../../text/progress.ts";
import { type ItemProgress, type ProgressRecord, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";

/** Four times what a browser lets a site store. */
export const MAX_RECORD_BYTES = 20 * 2 ** 20;

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const whole = v.pipe(v.number(), v.safeInteger());
const finite = v.pipe(v.number(), v.finite());
const answer = v.object({
  value: v.union([v.string(), v.array(v.string())]),
  language: v.optional(v.picklist(LANGUAGES)),
  seed: v.optional(whole),
});
const item = v.object({
  id: v.string(),
  attempts: v.array(v.object({ at: time, answer, score: v.nullable(finite), revision: v.string() })),
  drafts: v.array(v.object({ at: time, answer })),
  hintsOpened: whole,
  solutionOpenedAt: v.optional(time),
});
const header = v.object({ format: v.literal(RECORD_FORMAT), version: v.number() });
const record = v.object({
  format: v.literal(RECORD_FORMAT),
  version: v.literal(RECORD_VERSION),
  course: v.string(),
  learner: v.string(),
  items: v.array(item),
  visits: v.array(v.object({ lesson: v.string(), at: time })),
  damaged: v.array(v.string()),
});

export type RecordProblem =
  | { readonly cause: "tooLarge" | "notJson" | "notProgress" }
  | { readonly cause: "newerVersion" | "damaged" | "otherCourse"; readonly detail: string };

export type RecordReading = { readonly record: ProgressRecord } | { readonly problem: RecordProblem };

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readItem(text: string): ItemProgress | undefined {
  const { success, output } = v.safeParse(item, parseJson(text));
  return success ? output : undefined;
}

/** Reads an exported file of the given course. `text` is asked for only when `size` is within the limit. */
export async function readRecord(file: Pick<Blob, "size" | "text">, course: string): Promise<RecordReading> {
  if (file.size > MAX_RECORD_BYTES) return { problem: { cause: "tooLarge" } };
  const json = parseJson(await file.text());
  if (json === undefined) return { problem: { cause: "notJson" } };
  if (!v.is(header, json)) return { problem: { cause: "notProgress" } };
  if (json.version > RECORD_VERSION) return { problem: { cause: "newerVersion", detail: String(json.version) } };
  const { success, output, issues } = v.safeParse(record, json, { abortEarly: true });
  if (!success) return { problem: { cause: "damaged", detail: v.getDotPath(issues[0]) ?? "" } };
  return output.course === course ? { record: output } : { problem: { cause: "otherCourse", detail: output.course } };
}

export function problemMessage(problem: RecordProblem, locale: Locale): string {
  return progressText(locale).problems[problem.cause]("detail" in problem ? problem.detail : "");
}
