import { PlanError, planQuery, type QueryRequest } from "../planner/index.ts";
import type { Span } from "../planner/tree/node.ts";
import { alternatives } from "./alternatives/alternatives.ts";
import { decisionMap } from "./decision-map.ts";
import { difference } from "./difference.ts";
import { aboutJoin, joinReport } from "./joins.ts";
import type { Phase } from "./phases.ts";
import { planView } from "./plan-view.ts";
import { nodeProperties } from "./properties.ts";
import { requirementsReport } from "./requirements.ts";
import type { RunningQuestions } from "./running/load.ts";
import { planningSteps } from "./steps.ts";
import { undeclaredTables } from "./undeclared.ts";
import { vocabulary } from "./vocabulary.ts";

interface WhichJoin {
  /** An index into the plan's joins. */
  readonly join: number;
}

/** Every question that a view can ask about a query's plan. Options and answers are plain data. */
const QUESTIONS = {
  plan: planView,
  properties: nodeProperties,
  steps: planningSteps,
  undeclared: (request: QueryRequest, _: object) => undeclaredTables(request),
  vocabulary: (request: QueryRequest, _: object) => vocabulary(request),
  requirements: (request: QueryRequest, _: object) => requirementsReport(planQuery(request)),
  whyJoin: (request: QueryRequest, { join }: WhichJoin) => aboutJoin(planQuery(request), join, joinReport),
  map: (request: QueryRequest, { join }: WhichJoin) =>
    aboutJoin(planQuery(request), join, (planned) => decisionMap(request, planned)),
  alternatives(request: QueryRequest, { join }: WhichJoin) {
    const execution = planQuery(request);
    return aboutJoin(execution, join, (planned) => alternatives({ request, execution, join: planned }));
  },
  compare: (request: QueryRequest, { pinned = request, phase }: { pinned?: QueryRequest | undefined; phase: Phase }) =>
    difference(planView(pinned, { phase }), planView(request, { phase })),
};

type Questions = typeof QUESTIONS & RunningQuestions;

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

/** A question about a run needs its code in `running`, so that planning alone never loads the executor. */
export function ask<Q extends Question>(
  question: Q,
  request: QueryRequest,
  options: Options<Q>,
  running: Partial<RunningQuestions> = {},
): Outcome<Answer<Q>> {
  try {
    const answer = { ...QUESTIONS, ...running }[question] as (request: QueryRequest, options: Options<Q>) => Answer<Q>;
    return { value: answer(request, options) };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { condition, message, span, suggestions } = error;
    return { problem: { condition, message, span, suggestions } };
  }
}
