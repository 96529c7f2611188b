import { appendFileSync, existsSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { Command, Option } from "commander";
import { type Course, chapterFolders, loadCourse } from "../../course/course.ts";
import { chooseFrom } from "../../course/files/problems.ts";
import { readText } from "../../course/files/read.ts";
import { itemTemplate } from "../../course/items/templates.ts";
import { slugify, slugOf } from "../../course/lessons/page.ts";
import { type Files, writeNew } from "../../course/scaffold/files.ts";
import { chapterTemplate, lessonTemplate } from "../../course/scaffold/new-lesson.ts";
import { UsageError } from "../usage-error.ts";

const EXERCISE_KINDS = ["tune", "repair", "implement"] as const;

function report(verb: string, file: string): void {
  console.log(`${verb} ${relative(process.cwd(), file)}`);
}

function create({ root }: Course, files: Files): void {
  const taken = [...files.keys()].find((path) => existsSync(resolve(root, path)));
  if (taken) throw new UsageError(`${taken} already exists. Choose another name.`);
  for (const file of writeNew(root, files)) report("created", file);
}

function freeId(name: string, taken: readonly string[] = []): string {
  const id = slugify(name);
  if (id === "") throw new UsageError(`A name needs a letter or a digit, and "${name}" has none.`, 2);
  if (taken.includes(id)) throw new UsageError(`"${id}" already exists. Choose another name.`);
  return id;
}

/** The one named, in full or by its last part, or else the last of all. */
function pick(kind: "chapter" | "lesson", ids: readonly string[], name: string | undefined): string {
  const found = ids.find((id) => id === name) ?? ids.findLast((id) => !name || slugOf(id) === slugOf(name));
  if (found !== undefined) return found;
  if (name === undefined) throw new UsageError('The course has no chapter yet. Add one: planlab new chapter "Title"');
  throw new UsageError(`There is no ${kind} "${name}". ${chooseFrom(name, ids)}`);
}

function addChapter(title: string): void {
  const course = loadCourse();
  freeId(
    title,
    course.chapters.map(({ id }) => id),
  );
  create(course, chapterTemplate(course, title));
}

function addLesson(title: string, options: { chapter?: string }): void {
  const course = loadCourse();
  const folders = chapterFolders(course.root, course.locales[0]);
  const chapter = pick("chapter", folders.map(slugOf), options.chapter);
  freeId(
    title,
    course.pages.filter((page) => page.chapter === chapter).map((page) => slugOf(page.file)),
  );
  const folder = folders.find((path) => slugOf(path) === chapter) ?? chapter;
  create(course, lessonTemplate(course, basename(folder), title));
}

function addItem(name: string, options: { kind?: (typeof EXERCISE_KINDS)[number]; lesson?: string }): void {
  const course = loadCourse();
  const id = freeId(name);
  const lessons = course.pages.filter((page) => page.root === course.root && page.chapter !== undefined);
  const lesson = pick(
    "lesson",
    lessons.map((page) => page.id),
    options.lesson,
  );
  create(course, itemTemplate(options.kind ?? "quiz", id));
  for (const { file } of lessons.filter((page) => page.id === lesson)) {
    const gap = readText(file).endsWith("\n") ? "\n" : "\n\n";
    appendFileSync(file, `${gap}<${options.kind ? "Exercise" : "Quiz"} id="${id}" />\n`);
    report("updated", file);
  }
}

const inLesson = (): Option => new Option("--lesson <id>", "the lesson to end with it (default: the last)");

export const command = new Command("new").description("add a working example to edit");

command
  .command("chapter")
  .description("add a chapter, with one lesson, after the last")
  .argument("[title]", "its title", "New chapter")
  .action(addChapter);
command
  .command("lesson")
  .description("add a lesson to the end of a chapter")
  .argument("[title]", "its title", "New lesson")
  .option("--chapter <id>", "the chapter (default: the last)")
  .action(addLesson);
command
  .command("quiz")
  .description("add a quiz to the end of a lesson")
  .argument("[id]", "its id", "new-quiz")
  .addOption(inLesson())
  .action(addItem);
command
  .command("exercise")
  .description("add an exercise to the end of a lesson")
  .argument("[id]", "its id", "new-exercise")
  .addOption(new Option("--kind <kind>", "what the learner does").choices(EXERCISE_KINDS).default("tune"))
  .addOption(inLesson())
  .action(addItem);
