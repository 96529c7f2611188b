import * as z from "zod/mini";
import { LANGUAGES } from "../../planner/session/request.ts";
import type { Locale } from "../../text/index.ts";
import { progressText } from "../../text/progress.ts";
import { type ItemProgress, type ProgressRecord, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";

/** Four times what a browser lets a site store. */
export const MAX_RECORD_BYTES = 20 * 2 ** 20;

const time = z.number().check(z.minimum(0), z.maximum(8e15));
const answer = z.object({
  value: z.union([z.string(), z.array(z.string())]),
  language: z.optional(z.enum(LANGUAGES)),
  seed: z.optional(z.int()),
});
const item = z.object({
  id: z.string(),
  attempts: z.array(z.object({ at: time, answer, score: z.nullable(z.number()), revision: z.string() })),
  drafts: z.array(z.object({ at: time, answer })),
  hintsOpened: z.int(),
  solutionOpenedAt: z.optional(time),
});
const header = z.object({ format: z.literal(RECORD_FORMAT), version: z.number() });
const record = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  course: z.string(),
  learner: z.string(),
  items: z.array(item),
  visits: z.array(z.object({ lesson: z.string(), at: time })),
  damaged: z.array(z.string()),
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

export const readItem = (text: string): ItemProgress | undefined => item.safeParse(parseJson(text)).data;

/** Reads an exported file of the given course. `text` is asked for only when `size` is within the limit. */
export async function readRecord(file: Pick<Blob, "size" | "text">, course: string): Promise<RecordReading> {
  if (file.size > MAX_RECORD_BYTES) return { problem: { cause: "tooLarge" } };
  const json = parseJson(await file.text());
  if (json === undefined) return { problem: { cause: "notJson" } };
  const version = header.safeParse(json).data?.version;
  if (version === undefined) return { problem: { cause: "notProgress" } };
  if (version > RECORD_VERSION) return { problem: { cause: "newerVersion", detail: String(version) } };
  const { data, error } = record.safeParse(json);
  if (!data) return { problem: { cause: "damaged", detail: error.issues[0]?.path.join(".") ?? "" } };
  return data.course === course ? { record: data } : { problem: { cause: "otherCourse", detail: data.course } };
}

export function problemMessage(problem: RecordProblem, locale: Locale): string {
  return progressText(locale).problems[problem.cause]("detail" in problem ? problem.detail : "");
}
