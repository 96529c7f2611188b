// Times grading on the course in the current folder: one answer to each exercise, and `planlab grade` on a class.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadCourse } from "../../src/course/course.ts";
import { courseItems } from "../../src/course/items/load.ts";
import { packageFile } from "../../src/course/package-root.ts";
import { type Answer, answerText } from "../../src/grading/answer.ts";
import { gradeItem } from "../../src/grading/grade-item.ts";
import type { Exercise, Item } from "../../src/grading/items.ts";
import { type ProgressRecord, RECORD_FORMAT, RECORD_VERSION, untouched } from "../../src/grading/progress/record.ts";
import { type Random, seededRandom } from "../../src/grading/random.ts";
import { median } from "./measure.ts";

const LEARNERS = Number(process.argv[2] ?? 200);
const ANSWERS = 30;
const REPEATS = 5;

const course = loadCourse();
const items = courseItems(course, course.locales[0]).items.map(({ item }) => item);
const exercises = items.filter((item) => "starters" in item);

/** The first grading of an exercise also works out its reference. */
async function millisecondsFor(exercise: Exercise): Promise<{ first: number; later: number }> {
  const [solution = { value: "" }] = exercise.key?.solutions ?? [];
  const times: number[] = [];
  for (let run = 0; run <= REPEATS; run++) {
    const start = performance.now();
    await gradeItem(exercise, solution);
    times.push(Math.round(performance.now() - start));
  }
  return { first: times[0] ?? 0, later: median(times.slice(1)) };
}

/** No two learners' code or variant is the same, so the command can reuse none of those grades. */
function answerOf(item: Item, learner: number, random: Random): Answer {
  if (item.kind === "predict") return { value: ["SortMergeJoin"], seed: learner };
  if ("options" in item) return { value: [random.pick(item.options).id] };
  if (!("starters" in item)) return { value: String(learner) };
  const answer = random.pick(item.key?.solutions ?? []);
  return { ...answer, value: answerText(answer) + "\n".repeat(learner) };
}

function recordOf(learner: number): ProgressRecord {
  const random = seededRandom(`learner ${learner}`);
  const answered = random.shuffle(items).slice(0, ANSWERS);
  const progress = answered.map((item) => ({
    ...untouched(item.id),
    attempts: [{ at: 1, answer: answerOf(item, learner, random), score: null, revision: item.revision }],
  }));
  const header = { format: RECORD_FORMAT, version: RECORD_VERSION, course: course.id } as const;
  return { ...header, learner: `s${learner}`, items: progress, visits: [], damaged: [] };
}

function classSeconds(): number {
  const folder = mkdtempSync(join(tmpdir(), "planlab-class-"));
  try {
    for (let learner = 0; learner < LEARNERS; learner++) {
      writeFileSync(join(folder, `${learner}.json`), JSON.stringify(recordOf(learner)));
    }
    const command = [packageFile("src/cli/main.ts"), "grade", folder, "--out", join(folder, "marks.csv")];
    const start = performance.now();
    execFileSync(process.execPath, command, { cwd: course.root, stdio: "pipe" });
    return Math.round((performance.now() - start) / 100) / 10;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const rows = [];
for (const [kind, ofKind] of Map.groupBy(exercises, (exercise) => exercise.kind)) {
  const times = [];
  for (const exercise of ofKind) times.push(await millisecondsFor(exercise));
  rows.push({
    kind,
    exercises: ofKind.length,
    "first answer, median (ms)": median(times.map(({ first }) => first)),
    "later answer, median (ms)": median(times.map(({ later }) => later)),
    "later answer, slowest (ms)": Math.max(...times.map(({ later }) => later)),
  });
}
console.table(rows);
console.log(`${LEARNERS} learners with ${Math.min(ANSWERS, items.length)} answers each: ${classSeconds()} s`);
