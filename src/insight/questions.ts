import { PlanError, planQuery, type QueryRequest } from "../planner/index.ts";
import type { Span } from "../planner/tree/node.ts";
import { alternatives } from "./alternatives/alternatives.ts";
import { aboutJoin, joinReport } from "./joins.ts";
import type { FurtherQuestions } from "./load.ts";
import { planView } from "./plan-view.ts";
import { nodeProperties } from "./properties.ts";
import { requirementsReport } from "./requirements.ts";
import { vocabulary } from "./vocabulary.ts";

interface WhichJoin {
  /** An index into the plan's joins. */
  readonly join: number;
}

/** The questions that a block's usual views ask about a query's plan. Options and answers are plain data. */
const QUESTIONS = {
  plan: planView,
  properties: nodeProperties,
  vocabulary: (request: QueryRequest, _: object) => vocabulary(request),
  requirements: (request: QueryRequest, _: object) => requirementsReport(planQuery(request)),
  whyJoin: (request: QueryRequest, { join }: WhichJoin) => aboutJoin(planQuery(request), join, joinReport),
  alternatives(request: QueryRequest, { join }: WhichJoin) {
    const execution = planQuery(request);
    return aboutJoin(execution, join, (planned) => alternatives({ request, execution, join: planned }));
  },
};

type Questions = typeof QUESTIONS & FurtherQuestions;

export type Question = keyof Questions;
export type Options<Q extends Question> = Parameters<Questions[Q]>[1];
export type Answer<Q extends Question> = ReturnType<Questions[Q]>;

/** A PlanError as plain data. */
export interface Problem {
  readonly condition: string;
  readonly message: string;
  readonly span?: Span | undefined;
  readonly suggestions: readonly string[];
}

export type Outcome<Value> =
  { readonly value: Value; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: Problem };

/** Any question but the usual ones needs its code in `further`, so that a page loads only what it asks. */
export function askWith<Q extends Question>(
  question: Q,
  request: QueryRequest,
  options: Options<Q>,
  further: Partial<FurtherQuestions>,
): Outcome<Answer<Q>> {
  try {
    const answer = { ...QUESTIONS, ...further }[question] as (request: QueryRequest, options: Options<Q>) => Answer<Q>;
    return { value: answer(request, options) };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { condition, message, span, suggestions } = error;
    return { problem: { condition, message, span, suggestions } };
  }
}
