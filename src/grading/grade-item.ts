import { memoize } from "../planner/tree/memoize.ts";
import { gradingText } from "../text/grading.ts";
import { type Answer, answerText } from "./answer.ts";
import { criterion, type Grade, graded, notGraded } from "./grade.ts";
import type { Exercise, Item, WrongAnswer } from "./items.ts";
import { gradeQuestion } from "./quiz/grade-question.ts";
import { withWatchdog } from "./watchdog.ts";

const MAX_ANSWER_LENGTH = 100_000;

export const unreadable = ({ locale }: Item, feedback: string): Grade =>
  graded([criterion("readable", gradingText(locale).readable, 0, { feedback })]);

/** Each kind is loaded on demand, so that a page fetches the interpreter only for an implement exercise. */
async function gradeByKind(item: Item, answer: Answer): Promise<Grade> {
  const text = gradingText(item.locale);
  const written = answerText(answer);
  if (written.length > MAX_ANSWER_LENGTH) return unreadable(item, text.tooLong(MAX_ANSWER_LENGTH));
  if (typeof answer.value === "string" && written.trim() === "") return unreadable(item, text.empty);
  switch (item.kind) {
    case "predict":
      return (await import("./quiz/predict.ts")).gradePrediction(item, answer);
    case "repair":
      return (await import("./repair/grade-repair.ts")).gradeRepair(item, written);
    case "implement":
      return (await import("./implement/grade-implement.ts")).gradeImplementation(item, written);
    case "tune": {
      const { gradeTune } = await import("./tune/grade-tune.ts");
      return withWatchdog(() => gradeTune(item, answer)) ?? notGraded(text.stuck);
    }
    default:
      return gradeQuestion(item, answer);
  }
}

/** Never throws: a fault in Planlab or in the course's files is not the learner's, and leaves the answer ungraded. */
export async function gradeItem(item: Item, answer: Answer): Promise<Grade> {
  try {
    return await gradeByKind(item, answer);
  } catch (error) {
    return notGraded(gradingText(item.locale).ownFault(error instanceof Error ? error.message : String(error)));
  }
}

/** Equal for two answers that fail the criterion in the same way. */
function symptom({ kind }: Exercise, { criteria }: Grade, id: string): string | undefined {
  const place = criteria.findIndex((each) => each.id === id && each.passed === false);
  const { feedback, input, found } = criteria[place] ?? {};
  // Unfinished code fails the smallest inputs just as subtly wrong code does, but it fails the earlier criteria too.
  const earlier = kind === "implement" ? criteria.slice(0, place).map(({ passed }) => passed) : [];
  return place < 0 ? undefined : JSON.stringify([feedback, input, found, earlier]);
}

const knownSymptoms = memoize((_: Exercise) => new Map<WrongAnswer, string | undefined>());

/** Adds the author's feedback when the answer fails just as one of the exercise's listed wrong answers does. */
export async function gradeWithAdvice(item: Item, answer: Answer): Promise<Grade> {
  const grade = await gradeItem(item, answer);
  if (!("starters" in item)) return grade;
  const known = knownSymptoms(item);
  for (const wrong of item.key?.wrong ?? []) {
    const found = symptom(item, grade, wrong.fails);
    if (!found) continue;
    if (!known.has(wrong)) known.set(wrong, symptom(item, await gradeItem(item, wrong.answer), wrong.fails));
    if (known.get(wrong) === found) return { ...grade, advice: wrong.feedback };
  }
  return grade;
}
