// Times what the page's worker computes for each view, on the recorded joins and on the largest query.
import { ask, type Options, type Question } from "../../src/insight/index.ts";
import { readPastedPlan } from "../../src/insight/pasted/read-pasted.ts";
import { planQuery, planText } from "../../src/planner/index.ts";
import { bestMs, median, rounded } from "./measure.ts";
import { largestQuery, type Query, recordedQueries } from "./workloads.ts";

const RUNS = 3;

/** Prepares the work to time. */
type View = (query: Query) => () => unknown;

function asking<Q extends Question>(question: Q, options: Options<Q>): View {
  return (query) => () => {
    const { problem } = ask(question, query, options);
    if (problem) throw new Error(`${query.id}: ${problem.message}`);
  };
}

const VIEWS: Record<string, View> = {
  plan: asking("plan", { phase: "physical" }),
  stepper: asking("steps", { step: 0 }),
  "What would change it?": asking("alternatives", { join: 0 }),
  "decision map": asking("map", { join: 0 }),
  "pasted plan": (query) => {
    const text = planText(planQuery(query), "formatted");
    return () => readPastedPlan(text);
  },
};

const [small, largest] = [recordedQueries("joins"), largestQuery()];
console.table(
  Object.entries(VIEWS).map(([view, prepare]) => {
    const times = small.map((query) => bestMs(RUNS, prepare(query)));
    return {
      view,
      [`${small.length} joins, median (ms)`]: rounded(median(times)),
      "slowest (ms)": rounded(Math.max(...times)),
      ...(largest && { [`${largest.id} (ms)`]: rounded(bestMs(RUNS, prepare(largest))) }),
    };
  }),
);
