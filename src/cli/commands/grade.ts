import { Command, Option } from "commander";
import { loadCourse } from "../../course/course.ts";
import { LANGUAGES } from "../../planner/session/request.ts";
import type { AnswerOptions } from "../grade/one-answer.ts";
import type { ClassOptions } from "../grade/whole-class.ts";
import { UsageError } from "../usage-error.ts";

const EXAMPLES = `
Examples:
  planlab grade submissions/ --count first
  planlab grade --exercise shuffled-hash-join answer.sql --json`;

async function grade(paths: string[], options: ClassOptions & Partial<AnswerOptions>): Promise<void> {
  const { exercise } = options;
  if (exercise === undefined) return (await import("../grade/whole-class.ts")).gradeClass(loadCourse(), paths, options);
  const [file, ...others] = paths;
  if (!file || others.length > 0)
    throw new UsageError(`--exercise grades one file, and ${paths.length} were given.`, 2);
  return (await import("../grade/one-answer.ts")).gradeAnswer(loadCourse(), file, { ...options, exercise });
}

const forClass = (flags: string, description: string): Option => new Option(flags, description).conflicts("exercise");

export const command: Command = new Command("grade")
  .description("grade learners' exported files, or one answer to an exercise")
  .argument("<paths...>", "exported files, or folders that hold them; with --exercise, the answer's file")
  .addOption(forClass("--count <answers>", "which answers count").choices(["first", "latest"]).default("latest"))
  .addOption(forClass("-o, --out <file>", "the gradebook to write (default: gradebook.csv, or the next free name)"))
  .option("--exercise <id>", "grade one answer to the exercise in exercises/<id>/")
  .addOption(new Option("--language <name>", "of a tune answer (default: by the file's extension)").choices(LANGUAGES))
  .option("--json", "print the result as one JSON object")
  .addHelpText("after", EXAMPLES)
  .action(grade);
