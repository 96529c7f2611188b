import type { Answer, Options, Outcome, Problem, Question } from "../../insight/index.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import { type WorkerClient, WorkerFailure, workerClient } from "./client.ts";
import type { PlannerApi } from "./planner.worker.ts";

/** A planner in a worker of its own, which starts at the first call. */
export const newPlanner = (): WorkerClient<PlannerApi> =>
  workerClient<PlannerApi>(
    () => new Worker(new URL("./planner.worker.ts", import.meta.url), { type: "module" }),
    (name) => (name === "ask" ? 10_000 : 30_000),
  );

/** The one that all the blocks of a page share. */
export const planner = newPlanner();

export const isPlannerFault = ({ condition }: Problem): boolean =>
  ["PLANNER_STOPPED", "INTERNAL_ERROR"].includes(condition);

/** Never rejects: a planner that crashed or got stuck is a problem to show like any other. */
export async function askPlanner<Q extends Question>(
  question: Q,
  request: QueryRequest,
  options: Options<Q>,
  worker: WorkerClient<PlannerApi> = planner,
): Promise<Outcome<Answer<Q>>> {
  try {
    return (await worker.call("ask", question, request, options)) as Outcome<Answer<Q>>;
  } catch (error) {
    const condition = error instanceof WorkerFailure ? "PLANNER_STOPPED" : "INTERNAL_ERROR";
    return { problem: { condition, message: String(error), suggestions: [] } };
  }
}
