import { describe, expect, it } from "vitest";
import { PLAN_TEXTS, planQuery, planText } from "../../src/planner/index.ts";

/** Each uses NAME for a table, a view, an alias, a column, a struct's field and a key of a dictionary or map. */
const SCRIPTS = {
  sql: `CREATE TEMP VIEW v AS SELECT NAME, s.NAME + 1 AS x, named_struct('NAME', 1) AS y FROM NAME;
    WITH c AS (SELECT NAME, max(x) m FROM v GROUP BY NAME)
    SELECT /*+ MERGE(NAME) */ NAME.NAME, sum(m) OVER NAME FROM NAME JOIN c USING (NAME) WHERE s.NAME > 1
    WINDOW NAME AS (PARTITION BY NAME) ORDER BY 1`,
  python: `NAME = spark.table("NAME").alias("NAME").fillna({"NAME": 0})
other = NAME.groupBy("NAME").agg({"NAME": "max"}).withColumnsRenamed({"NAME": "k"}).withColumns({"NAME": col("k") + 1})
NAME.join(other, "NAME").where(col("s.NAME") > 1).select(NAME["NAME"], NAME.s["NAME"].alias("x"))`,
  scala: `val NAME = spark.table("NAME").as("NAME").na.fill(Map("NAME" -> 0))
val other = NAME.groupBy("NAME").agg(Map("NAME" -> "max")).withColumnRenamed("NAME", "k").withColumn("NAME", $"k" + 1)
NAME.join(other, Seq("NAME")).where($"s.NAME" > 1).select(NAME("NAME"), $"s"("NAME") as "x")`,
};

function texts(language, name) {
  const table = {
    name,
    columns: `${name} int, s struct<${name}: int, b: int>`,
    format: "parquet",
    sizeInBytes: 2 ** 30,
  };
  const source = SCRIPTS[language].replaceAll("NAME", name);
  const execution = planQuery({ language, source, catalog: { tables: [table] }, now: 0 });
  return PLAN_TEXTS.map((part) => planText(execution, part).replaceAll(name, "NAME"));
}

describe.each(Object.keys(SCRIPTS))("%s", (language) => {
  // The formatted text sorts some columns by name, so each name is compared with one that sorts like it.
  it.each([
    ["__proto__", "__plain__"],
    ["constructor", "consignment"],
  ])("treats %s like any other name", (awkward, plain) => {
    expect(texts(language, awkward)).toEqual(texts(language, plain));
  });
});
