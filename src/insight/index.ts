import type { QueryRequest } from "../planner/index.ts";
import * as further from "./further-questions.ts";
import { type Answer, askWith, type Options, type Outcome, type Question } from "./questions.ts";
import * as running from "./running/index.ts";

export type { Answer, Options, Outcome, Problem, Question } from "./questions.ts";

/** Answers any question that a view can ask. The site's worker, which must stay small, uses `askWith` and `load.ts`. */
export const ask = <Q extends Question>(question: Q, request: QueryRequest, options: Options<Q>): Outcome<Answer<Q>> =>
  askWith(question, request, options, { ...further, ...running });
