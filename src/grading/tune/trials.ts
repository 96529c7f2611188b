import type { CatalogSpec } from "../../planner/catalog/table.ts";
import { PlanError, planQuery, type QueryExecution } from "../../planner/index.ts";
import { memoize } from "../../planner/tree/memoize.ts";
import { gradingText } from "../../text/grading.ts";
import type { Answer } from "../answer.ts";
import type { Finding } from "../grade.ts";
import type { TuneExercise } from "../items.ts";
import { operatorsOf } from "../plan-facts.ts";
import { type Landmarks, landmarksOf, withOwnConstants } from "./landmarks.ts";
import { tuneRequest } from "./request.ts";
import { columnsText, rightRows, rowsOf, rowsText } from "./results.ts";
import { differenceFrom, type RightRows } from "./same-rows.ts";
import { generatedCatalog, withRows } from "./test-tables.ts";

/** A set of tables with the solution's result on it. */
interface Trial {
  readonly where: "onSample" | "onGenerated";
  readonly catalog: CatalogSpec;
  readonly right: RightRows;
}

const GENERATED_TRIALS = 6;
const MAX_SEEDS = 40;

export const isRefusal = (error: unknown): error is PlanError =>
  error instanceof PlanError && (error.condition === "NOT_MODELLED" || error.condition === "LIMIT_EXCEEDED");

const planSolution = (exercise: TuneExercise, catalog: CatalogSpec): QueryExecution =>
  planQuery(tuneRequest(exercise, exercise.key?.solutions[0] ?? { value: "" }, undefined, catalog));

/** Generated tables on which the solution fails or finds nothing prove little, so others are drawn in their place. */
function generatedTrials(exercise: TuneExercise, landmarks: Landmarks): Trial[] {
  const trials: Trial[] = [];
  for (let seed = 0; seed < MAX_SEEDS && trials.length < GENERATED_TRIALS; seed++) {
    const catalog = generatedCatalog(exercise, landmarks, seed);
    try {
      const right = rightRows(planSolution(exercise, catalog));
      if (right.rows.length > 0) trials.push({ where: "onGenerated", catalog, right });
    } catch (error) {
      if (isRefusal(error) || !(error instanceof PlanError)) throw error;
    }
  }
  return trials;
}

const trialsOf: (exercise: TuneExercise) => readonly Trial[] = memoize((exercise) => {
  const onSamples = planSolution(
    exercise,
    withRows(exercise, ({ rows }) => rows),
  );
  const hasSamples = operatorsOf(onSamples.executedPlan).every((node) => node.kind !== "FileScan" || node.table.rows);
  const generated = generatedTrials(exercise, landmarksOf(onSamples.optimized));
  if (generated.length === 0) throw new Error("The solution fails or returns no rows on every generated table");
  // A table without sample rows counts as empty, so an answer that reads one is wrong rather than unrunnable.
  const catalog = withRows(exercise, ({ rows }) => rows ?? []);
  return hasSamples ? [{ where: "onSample", catalog, right: rightRows(onSamples) }, ...generated] : generated;
});

/** A filter of the answer's own loses rows only near its constants, so those get tables too. */
function* trialsFor(exercise: TuneExercise, planned: QueryExecution, solution: QueryExecution): Generator<Trial> {
  yield* trialsOf(exercise);
  const landmarks = withOwnConstants(landmarksOf(solution.optimized), landmarksOf(planned.optimized));
  if (landmarks) yield* generatedTrials(exercise, landmarks);
}

function failedTrial(exercise: TuneExercise, answer: Answer, { where, catalog, right }: Trial): Finding | undefined {
  const text = gradingText(exercise.locale).tune;
  try {
    const rows = rowsOf(planQuery(tuneRequest(exercise, answer, undefined, catalog)));
    const difference = differenceFrom(right, rows);
    if (!difference) return undefined;
    const [expected, found] = [difference.missing, difference.extra].map((each) => rowsText(each, right.types));
    if (!expected && !found) return { feedback: text.otherOrder(text[where]) };
    return {
      feedback: text.otherRows(text[where], Math.min(right.limit, right.rows.length), rows.length),
      expected,
      found,
    };
  } catch (error) {
    if (isRefusal(error) || !(error instanceof PlanError)) throw error;
    return { feedback: text.runFails(text[where], error.message) };
  }
}

/** A table without sample rows counts as empty, so the rows that such an answer returns would only mislead. */
function strayTable(exercise: TuneExercise, { executedPlan }: QueryExecution): Finding | undefined {
  const read = new Set(
    operatorsOf(executedPlan).flatMap((node) => (node.kind === "FileScan" ? [node.table.name] : [])),
  );
  const stray = withRows(exercise, ({ rows }) => rows).tables.find(({ name, rows }) => !rows && read.has(name));
  return stray && { feedback: gradingText(exercise.locale).tune.strayTable(stray.name) };
}

/** How the answer's result differs from the solution's, if it does. */
export function otherResult(
  exercise: TuneExercise,
  answer: Answer,
  planned: QueryExecution,
  solution: QueryExecution,
): Finding | undefined {
  const [expected = "", found = ""] = [solution, planned].map(columnsText);
  if (expected.toLowerCase() !== found.toLowerCase()) {
    return { feedback: gradingText(exercise.locale).tune.otherColumns, expected, found };
  }
  for (const trial of trialsFor(exercise, planned, solution)) {
    const finding = failedTrial(exercise, answer, trial);
    if (finding) return trial.where === "onSample" ? (strayTable(exercise, planned) ?? finding) : finding;
  }
  return undefined;
}
