import type { Answer, Options, Outcome, Problem, Question } from "../../insight/index.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import { WorkerFailure, workerClient } from "./client.ts";
import type { PlannerApi } from "./planner.worker.ts";

/** The one planner that all the blocks of a page share. It starts at the first call. */
export const planner = workerClient<PlannerApi>(
  () => new Worker(new URL("./planner.worker.ts", import.meta.url), { type: "module" }),
  (name) => (name === "ask" ? 10_000 : 30_000),
);

export const isPlannerFault = ({ condition }: Problem): boolean =>
  ["PLANNER_STOPPED", "INTERNAL_ERROR"].includes(condition);

/** Never rejects: a planner that crashed or got stuck is a problem to show like any other. */
export async function askPlanner<Q extends Question>(
  question: Q,
  request: QueryRequest,
  options: Options<Q>,
): Promise<Outcome<Answer<Q>>> {
  try {
    return (await planner.call("ask", question, request, options)) as Outcome<Answer<Q>>;
  } catch (error) {
    const condition = error instanceof WorkerFailure ? "PLANNER_STOPPED" : "INTERNAL_ERROR";
    return { problem: { condition, message: String(error), suggestions: [] } };
  }
}
