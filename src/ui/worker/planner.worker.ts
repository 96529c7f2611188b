import { expose } from "comlink";
import type { Answer } from "../../grading/answer.ts";
import type { Item, PredictQuestion } from "../../grading/items.ts";
import { loadQuestion } from "../../insight/load.ts";
import { askWith, type Options, type Outcome, type Question } from "../../insight/questions.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import { loadReaders } from "./readers.ts";

const grading = async () => (await import("../exercise/grading-service.ts")).gradingService;

/** Only planning SQL is at hand from the start. All else is fetched by the first call that needs it. */
const api = {
  grade: async (item: Item, answer: Answer) => (await grading()).grade(item, answer),
  variant: async (question: PredictQuestion, seed: number) => (await grading()).variant(question, seed),
  async ask(question: Question, request: QueryRequest, options: Options<Question>): Promise<Outcome<unknown>> {
    await loadReaders([request, "pinned" in options ? options.pinned : undefined]);
    return askWith(question, request, options, await loadQuestion(question));
  },
};

export type PlannerApi = typeof api;

expose(api);
