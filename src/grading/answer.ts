import type { Language } from "../planner/session/request.ts";

/** What a learner hands in for a question or an exercise. */
export interface Answer {
  /** Text, code, or the ids of the things chosen. */
  readonly value: string | readonly string[];
  /** The language of a tune answer. */
  readonly language?: Language | undefined;
  /** Which variant of a question was asked. */
  readonly seed?: number | undefined;
}

export const answerText = ({ value }: Answer): string => (typeof value === "string" ? value : value.join("\n"));

export const answerIds = ({ value }: Answer): readonly string[] => (typeof value === "string" ? [value] : value);

/** Equal for answers that must get the same grade. */
export const answerKey = ({ value, language, seed }: Answer): string => JSON.stringify([value, language, seed]);
