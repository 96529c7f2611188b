import { rowTexts, runPlan } from "../executor/index.ts";
import { PlanError, type PlanTextName, planQuery, planText, type QueryRequest } from "../planner/index.ts";
import { output } from "../planner/logical/output.ts";

export const SPARK_TEXTS = [
  "analyzed",
  "optimized",
  "sparkPlan",
  "physical",
  "cost",
  "formatted",
] as const satisfies PlanTextName[];

export type SparkTextName = (typeof SPARK_TEXTS)[number];

export interface Question extends QueryRequest {
  /** Asks for the rows that the query gives on the sample rows, in place of its plans. */
  readonly run?: boolean | undefined;
}

export interface Rows {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | null)[])[];
}

export interface Failure {
  readonly error: string;
  readonly message: string;
}

/** What Spark or Planlab says to a question. */
export type Answer = Record<SparkTextName, string> | Rows | Failure;

/** A terminal has more memory and patience than a page. */
const TERMINAL_BUDGET = 200_000_000;

/** Texts are compared with their ids renumbered, so no id may equal the number in a value such as 'Brand#23'. */
const FIRST_ID = 100_000;

export function planlabAnswer(question: Question): Answer {
  try {
    const execution = planQuery({ ...question, firstId: FIRST_ID });
    if (!question.run) {
      return Object.fromEntries(SPARK_TEXTS.map((name) => [name, planText(execution, name)])) as Record<
        SparkTextName,
        string
      >;
    }
    const { columns, rows } = runPlan(execution.executedPlan, execution.context, { budget: TERMINAL_BUDGET });
    const names = output(execution.analyzed).map(({ name }) => name);
    return { columns: names, rows: rows.map((row) => rowTexts(row, columns)) };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    return { error: error.condition, message: error.message };
  }
}
