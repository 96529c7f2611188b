import { results } from "./results.ts";

/** The questions that are answered by running a plan, or by supposing that it ran. */
export const RUNNING_QUESTIONS = { results };
