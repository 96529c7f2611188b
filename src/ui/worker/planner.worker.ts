import { expose } from "comlink";
import type { Answer } from "../../grading/answer.ts";
import type { Item, PredictQuestion } from "../../grading/items.ts";
import { ask, type Options, type Question } from "../../insight/index.ts";
import { loadRunning } from "../../insight/running/load.ts";
import type { QueryRequest } from "../../planner/session/request.ts";

const grading = async () => (await import("../exercise/grading-service.ts")).gradingService;

const api = {
  grade: async (item: Item, answer: Answer) => (await grading()).grade(item, answer),
  variant: async (question: PredictQuestion, seed: number) => (await grading()).variant(question, seed),
  ask: async (question: Question, request: QueryRequest, options: Options<Question>) =>
    ask(question, request, options, await loadRunning(question)),
};

export type PlannerApi = typeof api;

expose(api);
