import { existsSync, mkdirSync, openAsBlob, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "csv-stringify/sync";
import type { Course } from "../../course/course.ts";
import { CourseError } from "../../course/files/problems.ts";
import { courseItems } from "../../course/items/load.ts";
import { type MarkedFile, marker } from "../../grading/class/mark.ts";
import {
  type Counted,
  flagsOf,
  gradebook,
  type ItemSummary,
  summarize,
  summaryTable,
  type Table,
} from "../../grading/class/reports.ts";
import { problemMessage, readRecord } from "../../grading/progress/format.ts";
import type { ProgressRecord } from "../../grading/progress/record.ts";
import { UsageError } from "../usage-error.ts";
import { printable } from "./printable.ts";

export interface ClassOptions {
  readonly count: Counted;
  readonly out?: string;
  readonly json?: boolean;
}

const HARDEST_SHOWN = 10;

/** An LMS puts each learner's file in a folder of its own, and macOS adds hidden files to a zip. */
function filesUnder(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && name !== "__MACOSX");
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}

/** The record, or why there is none. */
async function readExport(file: string, course: Course): Promise<ProgressRecord | string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return "There is no such file.";
  try {
    const reading = await readRecord(await openAsBlob(file), course.id);
    return "record" in reading ? reading.record : problemMessage(reading.problem, "en");
  } catch (error) {
    return `The file cannot be read: ${error}`;
  }
}

const summaryBeside = (gradebookFile: string): string => `${gradebookFile.replace(/\.csv$/i, "")}-summary.csv`;

/** An earlier gradebook may have been edited by hand since. */
function freeName(attempt = 1): string {
  const name = attempt === 1 ? "gradebook.csv" : `gradebook-${attempt}.csv`;
  return existsSync(name) || existsSync(summaryBeside(name)) ? freeName(attempt + 1) : name;
}

/** The byte-order mark makes Excel read UTF-8, and no cell can be taken for a formula. */
function writeCsv(file: string, table: Table): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stringify([...table], { bom: true, escape_formulas: true, quoted_string: true }));
}

function hardestLines(summaries: readonly ItemSummary[]): string[] {
  const missed = summaries.filter(({ mistakes }) => mistakes.length > 0);
  const hardest = missed.toSorted((a, b) => a.rightAtFirst / a.answered - b.rightAtFirst / b.answered);
  return hardest
    .slice(0, HARDEST_SHOWN)
    .flatMap(({ id, answered, rightAtFirst, mistakes }) => [
      `${id}: ${rightAtFirst} of ${answered} right at first`,
      ...mistakes.map(([mistake, count]) => `  ${String(count).padStart(4)} × ${mistake.slice(0, 100)}`),
    ]);
}

export async function gradeClass(course: Course, paths: readonly string[], options: ClassOptions): Promise<void> {
  // `-o submissions/*` would make a learner's file the gradebook.
  if (options.out !== undefined && !/\.csv$/i.test(options.out)) {
    throw new UsageError(`The gradebook's name must end in .csv, and ${options.out} does not.`, 2);
  }
  const { items: placed, problems } = courseItems(course, course.locales[0]);
  if (problems.length > 0) throw new CourseError(problems);
  const items = placed.map(({ item }) => item);
  const files = [...new Set(paths.flatMap(filesUnder))];
  const mark = marker(items);
  const marked: MarkedFile[] = [];
  const skipped: { file: string; reason: string }[] = [];
  for (const [index, file] of files.entries()) {
    const record = await readExport(file, course);
    if (typeof record === "string") skipped.push({ file, reason: record });
    else marked.push({ file, record, marks: await mark(record) });
    console.error(
      printable(`[${index + 1}/${files.length}] ${file}${typeof record === "string" ? `: skipped. ${record}` : ""}`),
    );
  }
  if (marked.length === 0) throw new UsageError(`Found no exported progress of this course in ${paths.join(", ")}.`);

  const out = options.out ?? freeName();
  const summary = summarize(items, marked);
  writeCsv(out, gradebook(items, marked, options.count));
  writeCsv(summaryBeside(out), summaryTable(summary));
  const flagged = marked.filter((each) => flagsOf(each, marked, options.count).length > 0).length;
  const lines = [
    ...hardestLines(summary),
    `Graded ${marked.length} of ${files.length} files by their ${options.count} answers: ${out}, ${summaryBeside(out)}`,
    ...(flagged > 0 ? [`Rows with a note under "to check": ${flagged}`] : []),
    ...skipped.map(({ file, reason }) => `Skipped ${file}: ${reason}`),
  ];
  const result = { gradebook: out, graded: marked.length, flagged, skipped, summary };
  console.log(options.json ? JSON.stringify(result) : lines.map(printable).join("\n"));
  if (skipped.length > 0) process.exitCode = 1;
}
