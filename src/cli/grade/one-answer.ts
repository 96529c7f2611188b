import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Course } from "../../course/course.ts";
import { chooseFrom, collect, type Problem } from "../../course/files/problems.ts";
import { readText } from "../../course/files/read.ts";
import { languageOfFile } from "../../course/items/extensions.ts";
import { exerciseFiles } from "../../course/items/files.ts";
import { readExercise } from "../../course/items/read-exercise.ts";
import type { Criterion, Grade } from "../../grading/grade.ts";
import { gradeWithAdvice, unreadable } from "../../grading/grade-item.ts";
import type { Language } from "../../planner/session/request.ts";
import { UsageError } from "../usage-error.ts";
import { printable } from "./printable.ts";

export interface AnswerOptions {
  readonly exercise: string;
  readonly language?: Language;
  readonly json?: boolean;
}

function criterionLines({ passed, label, feedback, input, expected, found, log }: Criterion): string[] {
  const details = Object.entries({ input, expected, found, log }).map(([name, text]) => text && `${name}: ${text}`);
  const lines = [feedback, ...details].flatMap((text) => text?.split("\n") ?? []);
  return [`${passed === null ? "-" : passed ? "✓" : "✗"} ${label}`, ...lines.map((line) => `    ${line}`)];
}

function gradeText({ score, reason, criteria, advice }: Grade): string {
  const headline = score === null ? `Not graded. ${reason}` : `Score: ${score}`;
  return [headline, ...criteria.flatMap(criterionLines), ...(advice ? [advice] : [])].map(printable).join("\n");
}

/** Any grade is a success: a wrong answer is not a failure of the command. */
export async function gradeAnswer(course: Course, file: string, options: AnswerOptions): Promise<void> {
  const files = exerciseFiles(course);
  const source = files.get(basename(options.exercise));
  if (!source)
    throw new UsageError(`There is no exercise "${options.exercise}". ${chooseFrom(options.exercise, files.keys())}`);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file ${file}.`);
  const { exercise } = readExercise(source, course.locales[0], course.locales);

  const problems: Problem[] = [];
  const value = collect(problems, () => readText(file));
  const grade =
    value === undefined
      ? unreadable(exercise, problems.map(({ message, fix }) => `${message} ${fix}`).join(" "))
      : await gradeWithAdvice(exercise, { value, language: options.language ?? languageOfFile(file) });
  console.log(options.json ? JSON.stringify({ exercise: exercise.id, ...grade }) : gradeText(grade));
}
