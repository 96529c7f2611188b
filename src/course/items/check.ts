import type { Exercise, Item } from "../../grading/items.ts";
import { sampleAnswers } from "../../grading/quiz/predict.ts";
import { tuneRequest } from "../../grading/tune/request.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import type { Course } from "../course.ts";
import { collect, type Place, type Problem, problemText } from "../files/problems.ts";
import { exerciseFiles, type ItemFile, quizFiles } from "./files.ts";
import { courseItems } from "./load.ts";
import { proveExercise, provePrediction } from "./proofs.ts";
import { type ExerciseEntry, readExercise } from "./read-exercise.ts";
import { type QuizEntry, readQuiz } from "./read-quiz.ts";

export interface ItemReport {
  readonly questions: number;
  readonly exercises: Readonly<Record<Exercise["kind"], number>>;
  readonly problems: readonly Problem[];
}

export interface ItemQuery extends Place {
  readonly label: string;
  readonly request: QueryRequest;
}

/** The course's own files, and those of an included course that its lessons show. */
function readAll(course: Course, problems: Problem[]): { quizzes: QuizEntry[]; exercises: ExerciseEntry[] } {
  const [locale] = course.locales;
  const shown = courseItems(course, locale);
  problems.push(...shown.problems);
  const ids = new Set(shown.items.map(({ item }) => item.id.split("/")[0]));
  const read = <T>(
    files: ReadonlyMap<string, ItemFile>,
    reader: (file: ItemFile, locale: string, all: readonly string[]) => T,
  ): T[] =>
    [...files.values()]
      .filter(({ id, root }) => root === course.root || ids.has(id))
      .flatMap((file) => collect(problems, () => [reader(file, locale, course.locales)]) ?? []);
  return { quizzes: read(quizFiles(course), readQuiz), exercises: read(exerciseFiles(course), readExercise) };
}

export async function checkItems(course: Course): Promise<ItemReport> {
  const problems: Problem[] = [];
  const { quizzes, exercises } = readAll(course, problems);
  for (const { questions, at } of quizzes) {
    for (const [index, question] of questions.entries()) {
      if (question.kind === "predict")
        problems.push(...provePrediction(question, (...path) => at("questions", index, ...path)));
    }
  }
  for (const entry of exercises) problems.push(...(await proveExercise(entry)));
  const count = (kind: Exercise["kind"]): number => exercises.filter(({ exercise }) => exercise.kind === kind).length;
  return {
    questions: quizzes.flatMap(({ questions }) => questions).length,
    exercises: { tune: count("tune"), repair: count("repair"), implement: count("implement") },
    // A file is read once for each lesson that shows it.
    problems: [...new Map(problems.map((problem) => [problemText(problem), problem])).values()],
  };
}

function queriesOf(item: Item): Pick<ItemQuery, "label" | "request">[] {
  if (item.kind === "repair") return [{ label: item.id, request: item.request }];
  if (item.kind === "predict") {
    return [...sampleAnswers(item)].map(([answer, { request }]) => ({ label: `${item.id} (${answer})`, request }));
  }
  if (item.kind !== "tune") return [];
  return Object.entries({ starter: item.starters, solution: item.key?.solutions ?? [] }).flatMap(([role, answers]) =>
    answers.flatMap((answer) =>
      item.scenarios.map((scenario) => ({
        label: `${item.id} (${answer.language} ${role}, ${scenario.id})`,
        request: tuneRequest(item, answer, scenario),
      })),
    ),
  );
}

/** Every starter and solution in every scenario, and a variant for each answer that a question can have. */
export function itemQueries(course: Course): ItemQuery[] {
  const { quizzes, exercises } = readAll(course, []);
  const placed = [
    ...quizzes.flatMap(({ questions, at }) =>
      questions.map((item, index) => ({ item, place: at("questions", index) })),
    ),
    ...exercises.map(({ exercise, at }) => ({ item: exercise, place: at() })),
  ];
  return placed.flatMap(({ item, place }) => queriesOf(item).map((query) => ({ ...place, ...query })));
}
