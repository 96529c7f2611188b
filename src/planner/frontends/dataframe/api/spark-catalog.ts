import { analyzeTable } from "../../caching.ts";
import { GLOBAL_VIEWS, viewExists } from "../../views.ts";
import type { Call } from "../script/call.ts";
import { type Namespace, namespace, type Value } from "../script/values.ts";
import { namePartsOf } from "./columns.ts";
import { tableFrame } from "./frames.ts";

const nameArgument = (call: Call): string[] => namePartsOf(call.get("string", 0, "tableName", "viewName"), call);

export const table = (call: Call): Value => tableFrame(nameArgument(call), call);

export const READER: Namespace = namespace("spark.read", {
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

export const CATALOG = namespace("spark.catalog", {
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
