/** One thing that an answer is judged on. Its texts may hold `code` in backticks, and no other markup. */
export interface Criterion {
  readonly id: string;
  readonly label: string;
  /** `null` when an earlier failure kept it from being checked. */
  readonly passed: boolean | null;
  /** Its share of the score. A criterion of weight 0 is a gate: it earns nothing, and failing it scores 0. */
  readonly weight: number;
  readonly feedback?: string | undefined;
  readonly input?: string | undefined;
  readonly expected?: string | undefined;
  readonly found?: string | undefined;
  /** What the learner's code logged for `input`. */
  readonly log?: string | undefined;
}

export interface Grade {
  /** `recorded` is an assessed item in the page, where the key is absent. `notGraded` never counts as wrong. */
  readonly status: "graded" | "notGraded" | "recorded";
  /** From 0 to 1, and `null` unless graded. */
  readonly score: number | null;
  readonly criteria: readonly Criterion[];
  /** Why there is no score. */
  readonly reason?: string | undefined;
  /** The author's words for this very mistake. */
  readonly advice?: string | undefined;
}

export type Finding = Pick<Criterion, "feedback" | "input" | "expected" | "found" | "log">;

/** A criterion that passes unless something was found against it. */
export function criterion(id: string, label: string, weight: number, against: Finding | undefined): Criterion {
  return { id, label, weight, passed: !against, ...against };
}

export const unchecked = (id: string, label: string, weight: number): Criterion => ({
  id,
  label,
  weight,
  passed: null,
});

const totalWeight = (criteria: readonly Criterion[]): number => criteria.reduce((sum, { weight }) => sum + weight, 0);

export function graded(criteria: readonly Criterion[]): Grade {
  if (criteria.some(({ weight, passed }) => weight === 0 && !passed)) return scored(0, criteria);
  return scored(totalWeight(criteria.filter(({ passed }) => passed)) / totalWeight(criteria), criteria);
}

export function scored(score: number, criteria: readonly Criterion[]): Grade {
  return { status: "graded", score: Math.round(score * 10_000) / 10_000, criteria };
}

export const notGraded = (reason: string): Grade => ({ status: "notGraded", score: null, criteria: [], reason });

export const recorded = (criteria: readonly Criterion[] = []): Grade => ({ status: "recorded", score: null, criteria });

export const failedCriteria = (grade: Grade): Criterion[] => grade.criteria.filter(({ passed }) => passed === false);
