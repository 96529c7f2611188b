import type { Item } from "../../grading/items.ts";
import type { CourseOutline, OutlineItem } from "../../grading/progress/outline.ts";
import { type Course, findPage } from "../course.ts";
import { cached } from "../files/cache.ts";
import { collect, type Place, type Problem } from "../files/problems.ts";
import { componentUses } from "../lessons/uses.ts";
import { exerciseFiles, fileNamed, quizFiles } from "./files.ts";
import { type ExerciseEntry, readExercise } from "./read-exercise.ts";
import { type QuizEntry, readQuiz } from "./read-quiz.ts";

/** `place` is where the id was written. */
export const loadQuiz = (course: Course, id: string, locale: string, place: Place): QuizEntry =>
  readQuiz(fileNamed(quizFiles(course), id, "content/quizzes", place), locale, course.locales);

export const loadExercise = (course: Course, id: string, locale: string, place: Place): ExerciseEntry =>
  readExercise(fileNamed(exerciseFiles(course), id, "exercises", place), locale, course.locales);

/** An item with the lesson that shows it. */
export interface PlacedItem {
  readonly item: Item;
  readonly title: string;
  readonly lesson: string;
}

const QUESTION_TITLE_LENGTH = 120;

function questionTitle(prompt: string): string {
  const paragraphs = prompt.split(/\n\s*\n/);
  const title = (paragraphs.findLast((text) => /[?？]\s*$/.test(text)) ?? paragraphs[0] ?? "")
    .replace(/\s+/g, " ")
    .trim();
  // A long prompt sets the scene first, and asks in its last sentence.
  return title.length > QUESTION_TITLE_LENGTH ? (title.split(/(?<=\.) |(?<=。)(?=.)/).at(-1) ?? title) : title;
}

/** What the lessons show, in reading order, each item once. Files with mistakes are left out and listed. */
export function courseItems(course: Course, locale: string): { items: PlacedItem[]; problems: Problem[] } {
  return cached(`items ${course.root} ${locale}`, () => {
    const problems: Problem[] = [];
    const order = new Map(course.pages.map(({ file }, index) => [file, index]));
    const uses = [...componentUses(course, "Quiz"), ...componentUses(course, "Exercise")].sort(
      (a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || (a.line ?? 0) - (b.line ?? 0),
    );
    const placed = uses.flatMap((use) => {
      const id = use.attributes.get("id") ?? "";
      const load = (): readonly Item[] =>
        use.name === "Quiz"
          ? loadQuiz(course, id, locale, use).questions
          : [loadExercise(course, id, locale, use).exercise];
      return (collect(problems, load) ?? []).map((item) => ({
        item,
        title: "title" in item ? item.title : questionTitle(item.prompt),
        lesson: use.lesson,
      }));
    });
    return {
      items: [...Map.groupBy(placed, ({ item }) => item.id).values()].flatMap((same) => same.slice(0, 1)),
      problems,
    };
  });
}

/** `hrefOf` gives a lesson's address. */
export function courseOutline(course: Course, locale: string, hrefOf: (lesson: string) => string): CourseOutline {
  const byLesson = Map.groupBy(courseItems(course, locale).items, ({ lesson }) => lesson);
  const toOutline = ({ item: { id, revision, assessed }, title }: PlacedItem): OutlineItem => ({
    id,
    revision,
    assessed,
    title,
  });
  const ids = new Set([...course.chapters.flatMap(({ lessons }) => lessons), ...byLesson.keys()]);
  const lessons = [...ids].map((id) => ({
    id,
    title: findPage(course, id, locale)?.frontmatter.title ?? id,
    href: hrefOf(id),
    items: byLesson.get(id)?.map(toOutline) ?? [],
  }));
  return { course: course.id, lessons };
}
