import { describe, expect, it } from "vitest";
import { failure, text } from "./support.ts";

describe("a script and its SQL get one plan", () => {
  it.each([
    [
      "python",
      `users.filter((users.age > 1) & ~col("name").isNull()).select("id")`,
      "SELECT id FROM users WHERE age > 1 AND NOT name IS NULL",
    ],
    ["python", `df = users[1 < users["age"]][["id"]]`, "SELECT id FROM users WHERE age > 1"],
    [
      "python",
      `import pyspark.sql.functions as f\nusers.agg(*[f.max(c).alias(f"{c}_max") for c in users.columns if c != "name"][:2]).show()`,
      "SELECT max(id) id_max, max(age) age_max FROM users",
    ],
    [
      "python",
      `df = users\nfor old, new in {"id": "a"}.items():\n    df = df.withColumnRenamed(old, new)\ndf.select("a").explain()`,
      "SELECT id a FROM users",
    ],
    [
      "python",
      `def adults(df, age=18):\n    """Doc."""\n    return df.where(f"age >= {age}")\nusers.transform(adults, age=21).explain()`,
      "SELECT * FROM users WHERE age >= 21",
    ],
    [
      "python",
      `df = users.select("id")\nprint(f"{df.count():,} rows", df.rdd.getNumPartitions())`,
      "SELECT id FROM users",
    ],
    [
      "python",
      `spark.sql("SELECT id FROM users WHERE age > :n", args={"n": 3}).explain()`,
      "SELECT id FROM users WHERE age > 3",
    ],
    [
      "scala",
      `users.filter($"age" > 1 && 'name =!= "a")\n  .select($"id" + 1 as "n").explain`,
      "SELECT id + 1 n FROM users WHERE age > 1 AND name <> 'a'",
    ],
    ["scala", `val names = Seq("id", "age")\nusers.select(names.map(col): _*)`, "SELECT id, age FROM users"],
    [
      "scala",
      `Seq("id" -> 1, "age" -> 2).foldLeft(users) { case (df, (c, n)) => df.where(s"$c > \${n}") }`,
      "SELECT * FROM (SELECT * FROM users WHERE id > 1) WHERE age > 2",
    ],
    [
      "scala",
      `object Job { def main(args: Array[String]): Unit = {\n users.join(cities, Seq("cityId"), "left_semi").show() } }`,
      "SELECT * FROM users SEMI JOIN cities USING (cityId)",
    ],
    ["scala", `case class P(id: Long, name: String)\nSeq(P(1, "a")).toDF()`, "VALUES (1L, 'a') t(id, name)"],
  ])("%s: %s", (language, script, sql) => expect(text(language, script)).toBe(text("sql", sql)));
});

describe("the query", () => {
  it("is the last DataFrame assigned or shown, not one made inside a function", () => {
    const script = `a = users.select("id")\nb = cities\na.explain()\ndef f():\n    c = users.select("age")\nf()`;
    expect(text("python", script)).toBe(text("sql", "SELECT id FROM users"));
  });

  it("is a chain that is written, but not a DataFrame that is only tidied away", () => {
    const script = `a = users.filter("age > 1")\na.select("id").write.mode("overwrite").parquet("/out")\ncities.unpersist()`;
    expect(text("python", script)).toBe(text("sql", "SELECT id FROM users WHERE age > 1"));
  });

  it("is planned as the session stood when it was explained", () => {
    const script = `cities.cache()\ncities.select("city").explain()\nspark.catalog.clearCache()`;
    expect(text("python", script)).toContain("InMemoryRelation");
  });

  it("never depends on the body of a UDF", () => {
    const script = `@udf("int")\ndef f(x):\n    while True:\n        raise Boom()\nusers.select(f("id")).explain()`;
    expect(text("python", script)).toContain("BatchEvalPython [f(id)]");
  });

  it("guards a Scala UDF's primitive parameters against null", () => {
    expect(text("scala", `val f = udf((n: Int) => n > 1)\nusers.select(f($"age") as "b")`)).toContain(
      "if (isnull(age)) null else UDF(knownnotnull(age))",
    );
  });

  it("treats JavaScript's own names as any others", () => {
    expect(
      text("python", `__proto__ = "constructor"\nusers.select(users.id.alias(__proto__)).select("constructor").show()`),
    ).toContain("id AS constructor");
    expect(failure("python", "users.constructor").condition).toBe("ATTRIBUTE_NOT_SUPPORTED");
    expect(failure("scala", "constructor(1)").condition).toBe("UNDEFINED_NAME");
  });
});

describe("mistakes and refusals", () => {
  it.each([
    ["python", `users.select("id", "nmae")`, "UNRESOLVED_COLUMN.WITH_SUGGESTION", "nmae", "nmae"],
    ["python", `users.filter("age > 1 and nmae = 'a'")`, "UNRESOLVED_COLUMN.WITH_SUGGESTION", "nmae", "nmae"],
    [
      "python",
      `users.filter(users.age > 1 and users.id > 2)`,
      "CANNOT_CONVERT_COLUMN_INTO_BOOL",
      "users.age > 1 and users.id > 2",
      "&",
    ],
    ["python", `users.join(cities, "cityId", "lefty")`, "UNSUPPORTED_JOIN_TYPE", "lefty", "left"],
    [
      "python",
      `users.join(cities, "cityId", type="left")`,
      "INVALID_ARGUMENT",
      `join(cities, "cityId", type="left")`,
      "type",
    ],
    ["python", `users.withColumn("one", 1)`, "NOT_COLUMN", `withColumn("one", 1)`, "Column"],
    ["python", `df = users\n    .select("id")`, "PARSE_SYNTAX_ERROR", ".", "parentheses"],
    [
      "python",
      `old = users.filter("age > 1")\nusers.join(old, users.id < old.id)`,
      "AMBIGUOUS_SELF_JOIN",
      "id",
      "alias",
    ],
    ["python", `spark.read.option("a", 1).csv("/data")`, "NOT_MODELLED", `csv("/data")`, "CREATE TABLE"],
    ["python", `spark.readStream.table("users")`, "NOT_MODELLED", "readStream", "streaming"],
    ["python", `users.rdd.map(lambda r: r).toDF()`, "NOT_MODELLED", "map", "RDDs"],
    ["python", `users.limit(cities.count())`, "NOT_MODELLED", "limit(cities.count())", "count()"],
    ["python", `users.groupBy("age").pivot("name").count()`, "NOT_MODELLED", `pivot("name")`, "list of values"],
    ["scala", `users.filter($"age" == 1)`, "INVALID_ARGUMENT", `$"age" == 1`, "==="],
    ["scala", `users.map(_.getInt(0))`, "NOT_MODELLED", "map", "typed Dataset"],
    ["scala", `users.select('name')`, "PARSE_SYNTAX_ERROR", "'name", "double quotes"],
  ])("%s: %s", (language, source, condition, underlined, words) => {
    expect(failure(language, source)).toMatchObject({ condition, underlined, message: expect.stringContaining(words) });
  });

  it("suggests near names", () => {
    expect(failure("python", "users.groupy('age')").suggestions).toContain("groupBy");
    expect(failure("scala", "usrs.show()").suggestions).toContain("users");
  });
});
