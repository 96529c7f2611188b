import { PlanError, planQuery, type QueryRequest } from "../planner/index.ts";

/** A table that a query reads and the catalog lacks. Its size is for the learner to give. */
export interface UndeclaredTable {
  readonly name: string;
  /** DDL for the columns that the query uses, with types guessed from how it uses them. */
  readonly columns: string;
}

const MOST_ROUNDS = 300;
const NOTHING_KNOWN = "id bigint";

/** For each table, the type of each column. */
type Guesses = ReadonlyMap<string, ReadonlyMap<string, string>>;

const quoted = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : `\`${name}\``);

function declared(guesses: Guesses): UndeclaredTable[] {
  return [...guesses].map(([name, types]) => ({
    name,
    columns: [...types].map(([column, type]) => `${quoted(column)} ${type}`).join(", ") || NOTHING_KNOWN,
  }));
}

function mistake(request: QueryRequest, guesses: Guesses): PlanError | undefined {
  const tables = declared(guesses).map((table) => ({ ...table, format: "parquet", sizeInBytes: 1 }) as const);
  try {
    planQuery({ ...request, catalog: { tables: [...request.catalog.tables, ...tables] } });
    return undefined;
  } catch (error) {
    if (error instanceof PlanError) return error;
    throw error;
  }
}

/** The name that a mistake is about, which its message quotes first. */
const subject = (error: PlanError | undefined): string[] => /`(.+?)`/.exec(error?.message ?? "")?.[1]?.split(".") ?? [];

function guessType(column: string, source: string): string {
  const name = `\\b${column.replace(/\W/g, ".")}\\b["')\\]]*`;
  const compared = `${name}\\s*(?:[<>=!]+|(?:NOT )?(?:IN \\(|LIKE|BETWEEN))\\s*`;
  const uses: [string, string][] = [
    [`${compared}(?:DATE\\s*)?["']\\d{4}-\\d\\d-\\d\\d["']`, "date"],
    [`${compared}["']`, "string"],
    [`${compared}(?:true|false)\\b`, "boolean"],
    [`\\b(?:sum|avg)\\([^()]*${name}|${name}\\s*[*/]|${compared}-?\\d+\\.\\d`, "double"],
    [`${compared}-?\\d`, "bigint"],
  ];
  const byUse = uses.find(([pattern]) => new RegExp(pattern, "i").test(source))?.[1];
  if (/(?:^id|_id|Id|ID|key)$/.test(column)) return byUse === "string" ? byUse : "bigint";
  return byUse ?? (/date$/i.test(column) ? "date" : /(?:time|_at|_ts)$/i.test(column) ? "timestamp" : "string");
}

function withColumn(guesses: Guesses, tables: readonly string[], column: string, type: string): Guesses {
  return new Map(
    [...guesses].map(([name, types]) => [name, tables.includes(name) ? new Map(types).set(column, type) : types]),
  );
}

/** Ways to put one mistake right, the likeliest first. */
function remedies(error: PlanError, guesses: Guesses, source: string): Guesses[] {
  const name = subject(error).at(-1);
  if (!name) return [];
  if (error.condition.startsWith("TABLE_OR_VIEW_NOT_FOUND")) return [new Map(guesses).set(name, new Map())];
  const type = guessType(name, source);
  const lacking = [...guesses].flatMap(([table, types]) => (types.has(name) ? [] : table));
  if (error.condition.startsWith("UNRESOLVED_USING")) return [withColumn(guesses, lacking, name, type)];
  if (!error.condition.startsWith("UNRESOLVED_COLUMN")) return [];
  // `c_name` and `customer_name` are likelier to be in `customers` than in `orders`.
  const fits = (table: string): number => Number(name.includes("_") && table.startsWith(name.split("_")[0] ?? ""));
  return lacking.sort((a, b) => fits(b) - fits(a)).map((table) => withColumn(guesses, [table], name, type));
}

/** Asks the analyzer what is missing, declares that, and asks again, which works alike for every language. */
export function undeclaredTables(request: QueryRequest): UndeclaredTable[] {
  let guesses: Guesses = new Map();
  let error = mistake(request, guesses);
  const identity = (of: PlanError | undefined): string =>
    [of?.condition.split(".")[0], of?.span?.start, subject(of)].join();
  for (let round = 0; error && round < MOST_ROUNDS; round++) {
    const stuckAt = identity(error);
    const better: Guesses | undefined = remedies(error, guesses, request.source).find(
      (remedy) => identity(mistake(request, remedy)) !== stuckAt,
    );
    if (!better) break;
    guesses = better;
    error = mistake(request, guesses);
  }
  return declared(guesses);
}
