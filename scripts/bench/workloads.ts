// The queries to time: the conformance suites if they lie beside the repository, and else the recorded cases.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { caseQuestion } from "../../src/cli/query/cases.ts";
import { packageFile } from "../../src/course/package-root.ts";
import { withSizes } from "../../src/grading/sizes.ts";
import type { QueryRequest } from "../../src/planner/index.ts";
import { parseCases } from "../../src/verify/case-file.ts";

export interface Query extends QueryRequest {
  readonly id: string;
}

export interface SparkTimes {
  readonly firstPlanMs: number;
  /** By query id. Spark is timed on single SQL statements only. */
  readonly planMs: Readonly<Record<string, number>>;
}

const conformance = (path: string): string => packageFile("../shared/conformance", path);
const suiteFile = (suite: string): string => conformance(`suites/${suite}.jsonl.gz`);

export const HAS_SUITES: boolean = existsSync(conformance("suites"));

/** The cases of a suite for which Spark gave a plan. */
export function suiteQueries(suite: string): Query[] {
  const lines = gunzipSync(readFileSync(suiteFile(suite)))
    .toString()
    .trim()
    .split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ expected }) => "physical" in expected)
    .map(({ id, language, source, conf, catalog: name, sizes = {} }) => {
      const catalog = JSON.parse(readFileSync(conformance(`catalogs/${name}.json`), "utf8"));
      return { id, language, source, conf, catalog: withSizes(catalog, Object.entries<number>(sizes)) };
    });
}

export function recordedQueries(file: string): Query[] {
  return parseCases(readFileSync(packageFile("test/recorded", `${file}.cases`), "utf8"))
    .filter(({ recorded }) => recorded.has("physical"))
    .map((each) => ({ id: each.title, ...caseQuestion(each) }));
}

/** TPC-DS q64, which joins the most tables. */
export const largestQuery = (): Query | undefined =>
  HAS_SUITES ? suiteQueries("tpcds").find(({ id }) => id.endsWith("q64")) : undefined;

/** Undefined unless PYSPARK_PYTHON names a Python that has PySpark. */
export function sparkTimes(suite: string, mostCases?: number): SparkTimes | undefined {
  const python = process.env.PYSPARK_PYTHON;
  if (!python || !HAS_SUITES) return undefined;
  const limit = mostCases === undefined ? [] : [String(mostCases)];
  const options = { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(python, [conformance("time_spark.py"), suiteFile(suite), ...limit], options));
}
