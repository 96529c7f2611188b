import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Table } from "../planner/catalog/table.ts";
import { PlanError, planQuery } from "../planner/index.ts";
import type { Answer, Question } from "./answer.ts";

export interface Spark {
  readonly version: string;
  /** `now` is when Spark read the clock. */
  ask(question: Question): Promise<{ readonly answer: Answer; readonly now: number }>;
  stop(): void;
}

export class SparkUnavailable extends Error {
  override readonly name = "SparkUnavailable";
}

/** The sizes that a script's own CREATE TABLE statements declare, which Spark needs files for. */
function declaredSizes(question: Question): Record<string, number> {
  try {
    const tables: Iterable<[string, Table]> = planQuery(question).context.catalog.tables;
    return Object.fromEntries([...tables].map(([name, table]) => [name, table.sizeInBytes]));
  } catch (error) {
    if (error instanceof PlanError) return {};
    throw error;
  }
}

function request(question: Question): string {
  const { language, source, conf = {}, run = false, catalog } = question;
  const tables = catalog.tables.map(({ rows, ...table }) => (run ? { ...table, rows: rows ?? [] } : table));
  return `${JSON.stringify({ language, source, conf, run, tables, sizes: declaredSizes(question) })}\n`;
}

/** Starts `script`, which is spark_side.py, with a Python that has PySpark. */
export async function startSpark(python: string, script: string): Promise<Spark> {
  const child = spawn(python, [script]);
  let log = "";
  child.on("error", (error) => (log += error.message));
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-2000)));
  const closed = new Promise((resolve) => child.on("close", resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function reply<T>(): Promise<T> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith("{")) return JSON.parse(line.value);
    }
    await closed;
    throw new SparkUnavailable(log.trim().split("\n").at(-1));
  }

  const { version } = await reply<{ version: string }>();
  return {
    version,
    async ask(question) {
      child.stdin.write(request(question));
      const { now, ...answer } = await reply<Answer & { now: number }>();
      return { answer: answer as Answer, now };
    },
    stop: () => void child.stdin.end(),
  };
}
