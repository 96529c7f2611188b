import type { ItemProgress } from "./record.ts";

/** What the progress pages need to know about a question or an exercise. */
export interface ItemOutline {
  readonly id: string;
  readonly revision: string;
  readonly assessed: boolean;
}

/** `changed` means that the item was rewritten after the latest answer. */
export type Standing = "new" | "started" | "missed" | "passed" | "recorded" | "notGraded" | "changed";

const currentAttempts = (item: ItemOutline, progress: ItemProgress): ItemProgress["attempts"] =>
  progress.attempts.filter(({ revision }) => revision === item.revision);

/** Trying something else after passing never takes the pass away. */
export const bestScore = (item: ItemOutline, progress: ItemProgress): number =>
  currentAttempts(item, progress).reduce((best, { score }) => Math.max(best, score ?? 0), 0);

export function standing(item: ItemOutline, progress: ItemProgress): Standing {
  const latest = currentAttempts(item, progress).at(-1);
  if (!latest && progress.attempts.length > 0) return "changed";
  if (!latest) return progress.drafts.length > 0 ? "started" : "new";
  if (item.assessed) return "recorded";
  if (bestScore(item, progress) === 1) return "passed";
  return latest.score === null ? "notGraded" : "missed";
}

export const isDone = (state: Standing): boolean => state === "passed" || state === "recorded" || state === "notGraded";

/** A right answer this soon after a miss may only repeat the feedback. */
const RECALL_GAP_MS = 10 * 60_000;

/** A missed question is due until it is answered right as another variant, or from memory some time later. */
export function isDueForReview({ attempts }: ItemProgress): boolean {
  const miss = attempts.findLast(({ score }) => score !== null && score < 1);
  if (!miss) return false;
  return !attempts.some(
    ({ at, score, answer }) =>
      score === 1 && at > miss.at && (answer.seed !== miss.answer.seed || at - miss.at >= RECALL_GAP_MS),
  );
}
