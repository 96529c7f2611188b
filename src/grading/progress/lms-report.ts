import { hashText } from "../random.ts";
import type { ItemProgress } from "./record.ts";
import { bestScore, type ItemOutline, standing } from "./standing.ts";

export interface LmsReport {
  /** From 0 to 100. Absent when the course has nothing to score. */
  readonly score: number | undefined;
  readonly isComplete: boolean;
  /** For the LMS to keep, so that work done on another computer still counts. */
  readonly suspendData: string;
}

/** Stands for an answer that has no score and must not lower the total. */
const UNSCORED = "-";

/** SCORM 1.2 keeps 4,096 characters, which is ten for each of 400 items. */
const shortId = ({ id }: ItemOutline): string => hashText(id).toString(36).slice(-5);

function markOf(item: ItemOutline, progress: ItemProgress, kept: string | undefined): string | undefined {
  const state = standing(item, progress);
  const best = Math.max(Math.floor(bestScore(item, progress) * 100), Number(kept) || 0);
  if (best > 0 || state === "missed") return String(best);
  return state === "recorded" || state === "notGraded" ? UNSCORED : kept;
}

/** The mean of the best scores, without assessed items. The course is complete once every item has an answer. */
export function lmsReport(
  items: readonly ItemOutline[],
  progressOf: (id: string) => ItemProgress,
  suspendData: string,
): LmsReport {
  const kept = new Map(suspendData.split(" ").map((entry) => entry.split("=") as [string, string]));
  const marks = items.map((item) => ({ item, mark: markOf(item, progressOf(item.id), kept.get(shortId(item))) }));
  const scores = marks
    .filter(({ item, mark }) => !item.assessed && mark !== UNSCORED)
    .map(({ mark }) => Number(mark ?? 0));
  return {
    score: scores.length > 0 ? Math.floor(scores.reduce((sum, score) => sum + score) / scores.length) : undefined,
    isComplete: marks.every(({ mark }) => mark !== undefined),
    suspendData: marks.flatMap(({ item, mark }) => (mark === undefined ? [] : `${shortId(item)}=${mark}`)).join(" "),
  };
}
