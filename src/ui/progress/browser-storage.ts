import { STUDENT_KEY, scopeOf, storageKey } from "../../grading/progress/keys.ts";
import { type ItemProgress, untouched } from "../../grading/progress/record.ts";
import { recall } from "../live/storage.ts";

/** Fired on the window when this tab changes progress. Other tabs get the browser's `storage` event. */
export const PROGRESS_EVENT = "planlab:progress";

/** Where storage is blocked, even naming it throws. */
export function browserStorage(kind: "localStorage" | "sessionStorage"): Storage | undefined {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}

export const storageScope = (course: string): string =>
  scopeOf(course, browserStorage("sessionStorage")?.getItem(STUDENT_KEY));

export function onProgress(listener: () => void): () => void {
  // A page restored by the Back button has missed what happened meanwhile.
  const events = [PROGRESS_EVENT, "storage", "pageshow"];
  for (const type of events) addEventListener(type, listener);
  return () => {
    for (const type of events) removeEventListener(type, listener);
  };
}

/** Enough of a stored item to show its standing, without the weight of the store's checks. It never writes. */
export function peekItem(course: string, id: string): ItemProgress {
  const stored = recall(storageKey(storageScope(course), "item", id), JSON.parse);
  const lists = [stored?.attempts, stored?.drafts];
  return lists.every((list) => Array.isArray(list) && list.every(Boolean)) ? stored : untouched(id);
}

export function lastVisited<Lesson extends { readonly id: string }>(
  course: string,
  lessons: readonly Lesson[],
): Lesson | undefined {
  const visitedAt = ({ id }: Lesson): number => recall(storageKey(storageScope(course), "visit", id), Number) || 0;
  return lessons.filter(visitedAt).sort((a, b) => visitedAt(b) - visitedAt(a))[0];
}
