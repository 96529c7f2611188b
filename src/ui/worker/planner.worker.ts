import { expose } from "comlink";
import type { Answer } from "../../grading/answer.ts";
import type { Item, PredictQuestion } from "../../grading/items.ts";
import { ask } from "../../insight/index.ts";

const grading = async () => (await import("../exercise/grading-service.ts")).gradingService;

const api = {
  grade: async (item: Item, answer: Answer) => (await grading()).grade(item, answer),
  variant: async (question: PredictQuestion, seed: number) => (await grading()).variant(question, seed),
  ask,
};

export type PlannerApi = typeof api;

expose(api);
