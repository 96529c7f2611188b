import { markingText } from "../../text/marking.ts";
import { type Answer, answerIds, answerText } from "../answer.ts";
import { criterion, type Finding, type Grade, notGraded, recorded, scored } from "../grade.ts";
import type { ChoiceQuestion, NumberQuestion, OrderQuestion, Question, TextQuestion } from "../items.ts";
import { comparableText, readNumber } from "./short-answers.ts";

type Keyed<Q extends Question> = NonNullable<Q["key"]>;

export function questionGrade(question: Question, score: number, finding: Finding): Grade {
  const { label } = markingText(question.locale).question;
  return scored(score, [criterion("answer", label, 1, score === 1 ? undefined : finding)]);
}

/** Each wrong pick cancels a right one, so that picking everything gains little. */
export const pickScore = (right: number, wrong: number, wanted: number): number =>
  Math.max(0, (right - wrong) / wanted);

const textsOf = ({ options }: ChoiceQuestion | OrderQuestion, ids: readonly string[]): string[] =>
  ids.map((id) => options.find((option) => option.id === id)?.text ?? id);

function gradeChoice(question: ChoiceQuestion, { options }: Keyed<ChoiceQuestion>, ids: readonly string[]): Grade {
  const chosen = options.filter(({ id }) => ids.includes(id));
  const right = chosen.filter(({ correct }) => correct).length;
  const wrong = chosen.length - right;
  const { someRight } = markingText(question.locale).question;
  return questionGrade(question, pickScore(right, wrong, options.filter(({ correct }) => correct).length), {
    feedback: question.multiple ? someRight(right, wrong) : chosen.find(({ correct }) => !correct)?.feedback,
    found: textsOf(question, ids.toSorted()).join(" + "),
  });
}

function gradeOrder(question: OrderQuestion, { order }: Keyed<OrderQuestion>, ids: readonly string[]): Grade {
  const inPlace = order.filter((id, place) => ids[place] === id).length;
  const feedback = markingText(question.locale).question.inPlace(inPlace, order.length);
  return questionGrade(question, inPlace / order.length, { feedback, found: textsOf(question, ids).join(" → ") });
}

function gradeNumber(question: NumberQuestion, key: Keyed<NumberQuestion>, found: string): Grade {
  const number = readNumber(found);
  if (number === undefined) {
    return questionGrade(question, 0, { found, feedback: markingText(question.locale).question.notANumber });
  }
  // 0.3 must lie within 0.1 of 0.4, although the floating-point difference is a hair more.
  const isNear = (target: number): boolean => Math.abs(number - target) <= key.tolerance * (1 + 1e-9);
  const feedback = key.mistakes.find(({ answer }) => isNear(answer))?.feedback;
  return questionGrade(question, isNear(key.answer) ? 1 : 0, { found: String(number), feedback });
}

function gradeText(question: TextQuestion, key: Keyed<TextQuestion>, found: string): Grade {
  const matches = (text: string): boolean => comparableText(text) === comparableText(found);
  const feedback = key.mistakes.find(({ answer }) => matches(answer))?.feedback;
  return questionGrade(question, key.answer.some(matches) ? 1 : 0, { found, feedback });
}

/** Grades the questions that need no planner. */
export function gradeQuestion(question: Exclude<Question, { kind: "predict" }>, answer: Answer): Grade {
  if (!question.key) return recorded();
  if (question.kind === "number") return gradeNumber(question, question.key, answerText(answer));
  if (question.kind === "text") return gradeText(question, question.key, answerText(answer));
  const ids = answerIds(answer);
  if (ids.some((id) => !question.options.some((option) => option.id === id))) {
    return notGraded(markingText(question.locale).question.unknownOption);
  }
  return question.kind === "choice"
    ? gradeChoice(question, question.key, ids)
    : gradeOrder(question, question.key, ids);
}
