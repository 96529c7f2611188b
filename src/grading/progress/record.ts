import { type Answer, answerKey } from "../answer.ts";

export const RECORD_FORMAT = "planlab-progress";
export const RECORD_VERSION = 1;

/** Times are milliseconds since the epoch, by the learner's clock. */
export interface Draft {
  readonly at: number;
  readonly answer: Answer;
}

export interface Attempt extends Draft {
  /** What the page said. `planlab grade` never reads it. */
  readonly score: number | null;
  /** The item's revision when it was answered. */
  readonly revision: string;
}

/** A learner's work on one question or exercise. Lists are oldest first. */
export interface ItemProgress {
  readonly id: string;
  readonly attempts: readonly Attempt[];
  /** Several when tabs or devices went separate ways. */
  readonly drafts: readonly Draft[];
  readonly hintsOpened: number;
  readonly solutionOpenedAt?: number | undefined;
}

export interface Visit {
  /** The lesson's slug, without a locale. */
  readonly lesson: string;
  readonly at: number;
}

export interface ProgressRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly course: string;
  readonly learner: string;
  readonly items: readonly ItemProgress[];
  readonly visits: readonly Visit[];
  /** Stored text that could not be read, kept so that someone can recover it. */
  readonly damaged: readonly string[];
}

export const untouched = (id: string): ItemProgress => ({ id, attempts: [], drafts: [], hintsOpened: 0 });

export const draftKey = ({ at, answer }: Draft): string => `${at} ${answerKey(answer)}`;

function union<T extends Draft>(ours: readonly T[], theirs: readonly T[]): T[] {
  const entries = [...new Map([...theirs, ...ours].map((entry) => [draftKey(entry), entry]))];
  return entries.sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1)).map(([, entry]) => entry);
}

/** Keeps all that either side has, so the order of merges does not matter and merging twice changes nothing. */
export function mergeItems(ours: ItemProgress, theirs: ItemProgress): ItemProgress {
  const opened = [ours.solutionOpenedAt, theirs.solutionOpenedAt].filter((at) => at !== undefined);
  return {
    id: ours.id,
    attempts: union(ours.attempts, theirs.attempts),
    drafts: union(ours.drafts, theirs.drafts),
    hintsOpened: Math.max(ours.hintsOpened, theirs.hintsOpened),
    ...(opened.length > 0 && { solutionOpenedAt: Math.min(...opened) }),
  };
}

/** Now, or just after the item's newest entry when a clock was set back, so that the newest stays last. */
export const nextTime = (item: ItemProgress, now: number): number =>
  Math.max(now, ...[item.attempts.at(-1), item.drafts.at(-1)].map((entry) => (entry?.at ?? 0) + 1));

/** Replaces only the draft that this editor started from. Another tab's draft stays. */
export function withDraft(item: ItemProgress, draft: Draft, replaces: Draft | undefined): ItemProgress {
  return { ...item, drafts: [...withoutDraft(item, replaces), draft] };
}

export function withAttempt(item: ItemProgress, attempt: Attempt, replaces: Draft | undefined): ItemProgress {
  return { ...item, attempts: [...item.attempts, attempt], drafts: withoutDraft(item, replaces) };
}

const withoutDraft = (item: ItemProgress, draft: Draft | undefined): readonly Draft[] =>
  draft ? item.drafts.filter((other) => draftKey(other) !== draftKey(draft)) : item.drafts;

/** Drafts and attempts together, oldest first. */
export const history = (item: ItemProgress): (Draft | Attempt)[] => union(item.attempts, item.drafts);
