import type { Answer } from "../../grading/answer.ts";
import type { Grade } from "../../grading/grade.ts";
import { gradeWithAdvice } from "../../grading/grade-item.ts";
import type { Item, PredictQuestion } from "../../grading/items.ts";
import { type Variant, variantOf } from "../../grading/quiz/predict.ts";
import { loadReaders, type Written } from "../worker/readers.ts";

const seen = new Map<string, Item>();

/** Each message brings a new copy of the item. What grading remembers about an item is tied to the first. */
function known<T extends Item>(item: T): T {
  if (!seen.has(item.id)) seen.set(item.id, item);
  return seen.get(item.id) as T;
}

/** All that grading plans beside the answer. */
function queriesOf(item: Item): Written[] {
  if (item.kind === "predict") return [item];
  if (item.kind === "repair") return [item.request];
  if (item.kind !== "tune") return [];
  return [item, item.key?.solutions[0], ...(item.key?.wrong ?? []).map(({ answer }) => answer)];
}

/** The part of the planner's worker that grades. */
export const gradingService = {
  async grade(item: Item, answer: Answer): Promise<Grade> {
    await loadReaders([answer, ...queriesOf(item)]);
    return gradeWithAdvice(known(item), answer);
  },
  async variant(question: PredictQuestion, seed: number): Promise<Variant> {
    await loadReaders([question]);
    return variantOf(known(question), seed);
  },
};
