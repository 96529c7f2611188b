import { attribute } from "../../../expressions/build.ts";
import { type DataType, type StructType, structOf } from "../../../types/data-type.ts";
import type { Row } from "../../../types/value.ts";
import type { Call } from "../script/call.ts";
import { type DataFrame, is, list, type Namespace, type Value } from "../script/values.ts";
import { withNames } from "./frame-columns.ts";
import { frameOf } from "./frames.ts";
import { inferType, toDatum } from "./script-data.ts";
import { toDataType } from "./types.ts";

const parallelized = new WeakMap<Namespace, readonly Value[]>();

function relation(
  kind: "LocalRelation" | "LogicalRDD",
  data: readonly Value[],
  schema: StructType,
  call: Call,
): DataFrame {
  const { nextId } = call.runtime.session.context;
  const output = schema.fields.map(({ name, type, nullable }) => attribute(name, nextId(), type, nullable));
  const rows = data.map((row) => toDatum(row ?? list([]), schema, call) as Row);
  return frameOf({ kind, output, rows }, [], call);
}

const singleColumn = (type: DataType, nullable: boolean): StructType => structOf([{ name: "value", type, nullable }]);

/** Dictionaries become rows with their keys in order, and lists become tuples. */
function asRecords(data: readonly Value[], call: Call): Value[] {
  const fields = [
    ...new Set(data.flatMap((row) => (is("dict", row) ? [...row.entries.keys()].map(String).sort() : []))),
  ];
  return data.map((row) => {
    if (is("dict", row))
      return {
        ...list(
          fields.map((name) => row.entries.get(name) ?? null),
          true,
        ),
        fields,
      };
    if (is("list", row)) return { ...row, tuple: true };
    throw call.wrongKind("rows such as tuples, even for one column", row, "CANNOT_INFER_SCHEMA_FOR_TYPE");
  });
}

function inferSchema(records: readonly Value[], call: Call): StructType {
  const schema = inferType(records, call);
  if (schema.kind !== "struct")
    throw call.mistake("Without rows, a DataFrame needs a schema.", "CANNOT_INFER_EMPTY_SCHEMA");
  if (schema.fields.some(({ type }) => type.kind === "void")) {
    throw call.mistake("A column that holds only nulls needs a schema to give its type.", "CANNOT_DETERMINE_TYPE");
  }
  return schema;
}

/** Scala's `Seq(…).toDF(names)`. The rows stay in the plan, where the optimizer can see them. */
export function localFrame(data: readonly Value[], call: Call): DataFrame {
  if (call.isPython) throw call.mistake("A Python list has no toDF. Use spark.createDataFrame.");
  if (!data.length) throw call.refuse("empty collections, whose type is written in brackets");
  const [first] = data;
  const records =
    is("list", first) && first.tuple ? data : data.map((value) => ({ ...list([value], true), fields: ["value"] }));
  const frame = relation("LocalRelation", records, inferSchema(records, call), call);
  return call.name === "toDF" && call.args.length ? withNames(frame, call.args, call) : frame;
}

function fromRows(data: readonly Value[], schema: Value, kind: "LocalRelation" | "LogicalRDD", call: Call): DataFrame {
  if (schema !== null && !is("list", schema)) {
    const type = toDataType(schema, call);
    return type.kind === "struct"
      ? relation(kind, data, type, call)
      : relation(
          kind,
          data.map((value) => list([value])),
          singleColumn(type, true),
          call,
        );
  }
  const records = asRecords(data, call);
  const { fields } = inferSchema(records, call);
  const names = schema?.items.map((name) => call.as("string", name)) ?? [];
  if (names.length > fields.length)
    throw call.mistake(
      `The rows have ${fields.length} values, but ${names.length} names were given.`,
      "AXIS_LENGTH_MISMATCH",
    );
  return relation(
    kind,
    records,
    structOf(fields.map((field, index) => ({ ...field, name: names[index] ?? field.name }))),
    call,
  );
}

/** PySpark hands its rows to Spark as an RDD, whose size Spark cannot see. */
export function createDataFrame(call: Call): DataFrame {
  const data = call.value(0, "data");
  const distributed = is("namespace", data) ? parallelized.get(data) : undefined;
  const schema = call.given(1, "schema") ?? null;
  call.given(-1, "verifySchema");
  if (call.isPython || schema !== null) {
    return fromRows(
      distributed ?? call.items(data),
      schema,
      call.isPython || distributed ? "LogicalRDD" : "LocalRelation",
      call,
    );
  }
  if (distributed) throw call.refuse("RDDs");
  return localFrame(call.items(data), call);
}

/** `sc.parallelize(rows)`, only as the way into a DataFrame. */
export function parallelize(made: Call): Value {
  const rows = made.items(made.value(0));
  made.takeNamed();
  const rdd: Namespace = {
    kind: "namespace",
    name: "rdd",
    member(name, call) {
      if (name !== "toDF" || !call.isPython) throw call.refuse("RDDs");
      return {
        kind: "function",
        name,
        invoke: (named) => fromRows(rows, named.given(0, "schema") ?? null, "LogicalRDD", named),
      };
    },
  };
  parallelized.set(rdd, rows);
  return rdd;
}
