import type { Answer } from "../../grading/answer.ts";
import { gradeWithAdvice } from "../../grading/grade-item.ts";
import type { Item, PredictQuestion } from "../../grading/items.ts";
import { variantOf } from "../../grading/quiz/predict.ts";

const seen = new Map<string, Item>();

/** Each message brings a new copy of the item. What grading remembers about an item is tied to the first. */
function known<T extends Item>(item: T): T {
  if (!seen.has(item.id)) seen.set(item.id, item);
  return seen.get(item.id) as T;
}

/** The part of the planner's worker that grades. */
export const gradingService = {
  grade: (item: Item, answer: Answer) => gradeWithAdvice(known(item), answer),
  variant: (question: PredictQuestion, seed: number) => variantOf(known(question), seed),
};
