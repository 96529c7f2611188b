import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type CatalogSpec, PlanError, planQuery, planText } from "../../../src/planner/index.ts";

const COLUMNS = {
  users: "userId int, name string, age int, gender string, email string, cityId int, signupDate date",
  transactions: "txId bigint, userId int, itemId int, price double, volume int, txDate date, status string",
  logins: "userId string, loginTime timestamp, device string, score float",
  profiles: "userId int, tags array<string>, attrs map<string,string>, address struct<street:string,zip:int>",
  typed: "y tinyint, i int, l bigint, f float, d double, m decimal(10,2), s string, b boolean, dt date, ts timestamp",
};

const catalog = {
  tables: Object.entries(COLUMNS).map(([name, columns]) => ({ name, columns, format: "parquet", sizeInBytes: 1000 })),
} as CatalogSpec;

export const MODES = ["ansi", "legacy"];

export const recorded = (name) => parse(readFileSync(new URL(`recorded/${name}.yaml`, import.meta.url), "utf8"));

export const request = (source, mode = "ansi") => ({
  language: "sql" as const,
  source,
  catalog,
  conf: { "spark.sql.ansi.enabled": String(mode === "ansi") },
});

/** The list of the plan's top operator, without ids. */
export function selectList(source, phase, mode = "ansi") {
  const [line] = planText(planQuery(request(source, mode)), phase).split("\n");
  return line
    .slice(line.indexOf("[") + 1, -1)
    .replace(/#\d+L?/g, "")
    .replace(/_common_expr_\d+/g, "_ce")
    .replace(/(lambda \w+?)_\d+/g, "$1");
}

export const withoutAlias = (text) => text.replace(/ AS .*/, "");

/** The result, or the family of the error's condition. */
export function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    return { error: error.condition.split(".")[0] };
  }
}
