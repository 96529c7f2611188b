import { PlanError } from "../../../errors.ts";
import { attribute } from "../../../expressions/build.ts";
import type { Expression } from "../../../expressions/expression.ts";
import { DEFAULT_PARALLELISM } from "../../../settings/settings.ts";
import { BIGINT } from "../../../types/data-type.ts";
import { analyzeTable } from "../../caching.ts";
import { runScript } from "../../sql/statements/script.ts";
import { createView, GLOBAL_VIEWS, viewExists } from "../../views.ts";
import type { Call } from "../script/call.ts";
import { formatted, joinTexts } from "../script/text.ts";
import { builtin, is, type Namespace, namespace, unknown, type Value } from "../script/values.ts";
import { namePartsOf, toLiteral } from "./columns.ts";
import { frameOf, tableFrame } from "./frames.ts";
import { createDataFrame, localFrame, parallelize } from "./local-data.ts";
import { registerUdf } from "./udfs.ts";

const nameArgument = (call: Call): string[] => namePartsOf(call.get("string", 0, "tableName", "viewName"), call);

const table = (call: Call): Value => tableFrame(nameArgument(call), call);

/** PySpark's `spark.sql("… FROM {df} WHERE a > {n}", df=df, n=1)`. */
function withKeywords(text: string, keywords: ReadonlyMap<string, Value>, call: Call): string {
  const fill = (hole: string): Value => {
    const value = keywords.get(hole.slice(1, -1));
    if (value === undefined) throw call.refuse(`the placeholder ${hole}`);
    if (typeof value === "string") return `'${value.replace(/['\\]/g, "\\$&")}'`;
    if (!is("DataFrame", value)) return value;
    const name = `_pyspark_${call.runtime.session.context.nextId()}`;
    createView(call.runtime.session, [name], value.plan, { replace: true, span: call.span });
    return name;
  };
  return keywords.size ? call.as("string", formatted(text, /(\{[^{}]*\})/, fill, call)) : text;
}

function sql(call: Call): Value {
  const written = call.get("string", 0, "sqlQuery", "sqlText");
  const args = call.given(1, "args");
  const text = withKeywords(written, call.takeNamed(), call);
  let position = 0;
  const parameter = (name?: string): Expression | undefined => {
    const value = is("dict", args)
      ? args.entries.get(name ?? null)
      : is("list", args)
        ? args.items[position++]
        : undefined;
    return value === undefined ? undefined : toLiteral(value, call);
  };
  const query = runScript(text, call.runtime.session, {
    place: call.placeOf(text),
    functions: call.runtime.udfs,
    parameter,
  });
  return query ? frameOf(query, [], call) : unknown("the plan of a SQL command");
}

function range(call: Call): Value {
  const first = call.optional("integer", 0, "start");
  const second = call.optional("integer", 1, "end");
  const [start, end] = second === undefined ? [0n, first ?? call.get("integer", 0, "end")] : [first ?? 0n, second];
  const step = call.optional("integer", 2, "step") ?? 1n;
  const splits = Number(call.optional("integer", 3, "numPartitions") ?? DEFAULT_PARALLELISM);
  if (step === 0n || splits < 1) throw call.mistake("A range needs a step other than 0, and at least one partition.");
  const output = [attribute("id", call.runtime.session.context.nextId(), BIGINT, false)];
  return frameOf({ kind: "Range", start, end, step, splits, output }, [], call);
}

function set(key: string, value: Value, call: Call): null {
  const text = typeof value === "boolean" ? String(value) : call.as("string", joinTexts([value], "", call));
  call.runtime.session.set(key, text, call.span);
  return null;
}

const CONF = namespace("spark.conf", {
  set: (call) => set(call.get("string", 0, "key"), call.value(1, "value"), call),
  unset(call) {
    call.runtime.session.set(call.get("string", 0, "key"), undefined, call.span);
    return null;
  },
  get(call) {
    const key = call.get("string", 0, "key");
    try {
      return call.runtime.session.get(key);
    } catch (error) {
      // Scripts mostly print a setting, which must not cost them their plan.
      if (error instanceof PlanError) return unknown(`the default of ${key}`);
      throw error;
    }
  },
});

const READER: Namespace = namespace("spark.read", {
  table,
  "format option options schema"(call) {
    call.takeNamed();
    return READER;
  },
  "load parquet orc csv json text textFile jdbc xml"(call) {
    const declaration = `spark.sql("CREATE TABLE t (id INT, name STRING) USING parquet TBLPROPERTIES ('size' = '10GB')")`;
    throw call.mistake(
      `Planlab cannot read files. Declare the table with ${declaration}, and read it with spark.table("t").`,
      "NOT_MODELLED",
    );
  },
});

const CATALOG = namespace("spark.catalog", {
  "cacheTable uncacheTable"(call) {
    const { session } = call.runtime;
    const nameParts = nameArgument(call);
    const plan = analyzeTable(session, nameParts, call.span);
    if (call.name === "uncacheTable") session.uncache(plan);
    else session.cache(plan, { name: nameParts.join("."), storageLevel: call.optional("string", 1, "storageLevel") });
    return null;
  },
  "dropTempView dropGlobalTempView"(call) {
    const nameParts = [...(call.name === "dropTempView" ? [] : [GLOBAL_VIEWS]), ...nameArgument(call)];
    const existed = viewExists(call.runtime.session, nameParts);
    call.runtime.session.dropView(nameParts);
    return existed;
  },
  clearCache: (call) => call.runtime.session.uncache() ?? null,
  refreshTable: () => null,
});

export const SPARK_CONTEXT: Namespace = {
  kind: "namespace",
  name: "sparkContext",
  member(name, call) {
    if (name === "parallelize") return builtin(name, parallelize);
    if (name === "defaultParallelism") return BigInt(DEFAULT_PARALLELISM);
    if (/File|RDD|^range$/.test(name)) throw call.refuse("RDDs");
    return unknown(`sparkContext.${name}`);
  },
};

export const SPARK: Namespace = namespace(
  "spark",
  {
    table,
    sql,
    range,
    createDataFrame,
    createDataset: (call) => localFrame(call.items(call.value(0)), call),
    time: (call) => call.value(0),
    "stop close": () => null,
  },
  {
    read: () => READER,
    conf: () => CONF,
    catalog: () => CATALOG,
    udf: () => namespace("spark.udf", { register: registerUdf }),
    sparkContext: () => SPARK_CONTEXT,
    sqlContext: () => SPARK,
    version: () => "4.1.2",
    readStream(call) {
      throw call.refuse("streaming queries");
    },
  },
);

const BUILDER: Namespace = namespace("SparkSession.builder", {
  "appName master enableHiveSupport": () => BUILDER,
  config(call) {
    const key = call.get("string", 0, "key");
    const value = call.value(1, "value");
    if (key.startsWith("spark.sql.")) set(key, value, call);
    return BUILDER;
  },
  getOrCreate: () => SPARK,
});

export const SPARK_SESSION = namespace(
  "SparkSession",
  { "active getActiveSession": () => SPARK },
  { builder: () => BUILDER },
);
