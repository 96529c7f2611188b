import { loadCourse } from "../../src/course/course.ts";
import { loadExercise, loadQuiz } from "../../src/course/items/load.ts";
import { packageFile } from "../../src/course/package-root.ts";
import { failedCriteria, type Grade } from "../../src/grading/grade.ts";
import { scratchCourse } from "../course/scratch-course.ts";

export const exerciseIn = (root: string, id: string, locale = "en") =>
  loadExercise(loadCourse(root), id, locale, { file: root }).exercise;

/** One of this course's exercises. */
export const ownExercise = (id: string, locale = "en") => exerciseIn(packageFile(), id, locale);

/** An exercise from files, over the tables `big (k, v)` and `small (k, w)`. */
export function exerciseFrom(files: Record<string, string>) {
  const placed = Object.entries(files).map(([name, text]) => [`exercises/x/${name}`, text]);
  return exerciseIn(scratchCourse(Object.fromEntries(placed)), "x");
}

/** `fields` is the question in YAML's one-line form, without braces. */
export function questionFrom(fields: string, header = "") {
  const root = scratchCourse({ "content/quizzes/q.yaml": `title: Q\n${header}\nquestions: [{ id: q, ${fields} }]` });
  return loadQuiz(loadCourse(root), "q", "en", { file: root }).questions[0];
}

export const failures = (grade: Grade) => failedCriteria(grade).map(({ id }) => id);
