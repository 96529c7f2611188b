import { PlanError, planQuery, planText } from "../../../src/planner/index.ts";

const MIB = 2 ** 20;

export const catalog = {
  tables: [
    { name: "users", columns: "id int, name string, age int, cityId int", format: "parquet", sizeInBytes: 100 * MIB },
    { name: "cities", columns: "cityId int, city string", format: "parquet", sizeInBytes: MIB },
  ],
};

export const plan = (language, source) => planQuery({ language, source, catalog, now: 0 });

/** A plan's text without its ids, which differ between two ways of writing one query. */
export const text = (language, source, part = "optimized") =>
  planText(plan(language, source), part).replace(/#\d+L?|plan_id=\d+/g, "");

/** The error that a query gets, with the text that it underlines. */
export function failure(language, source) {
  try {
    plan(language, source);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { condition, message, suggestions, span } = error;
    return { condition, message, suggestions, underlined: span && source.slice(span.start, span.end) };
  }
  throw new Error(`Expected an error from: ${source}`);
}
