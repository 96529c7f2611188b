import type { Expression, Literal } from "../../../expressions/expression.ts";
import { castValue } from "../../../types/cast.ts";
import { arrayOf, BIGINT, type DataType, decimal, mapOf, STRING, structOf, VOID } from "../../../types/data-type.ts";
import { typeName } from "../../../types/type-names.ts";
import { isIntegral } from "../../../types/type-properties.ts";
import type { Value as Datum } from "../../../types/value.ts";
import type { Call } from "../script/call.ts";
import { is, type List, type Value } from "../script/values.ts";
import { toLiteral } from "./columns.ts";

const SCALA_PRIMITIVES = new Set<DataType["kind"]>(["boolean", "int", "bigint", "double"]);

function constantOf(value: Value, call: Call): Literal {
  const literal = toLiteral(value, call);
  if (literal.kind !== "Literal") throw call.wrongKind("plain data", value);
  return literal;
}

/** Scala's Int and Double cannot be null, and Spark knows it. */
const mayBeNull = (values: readonly Value[], type: DataType, call: Call): boolean =>
  call.isPython || !SCALA_PRIMITIVES.has(type.kind) || values.some((value) => value === null || is("option", value));

function recordType(records: readonly List[], call: Call): DataType {
  const { items = [], fields } = records[0] ?? {};
  return structOf(
    items.map((_, index) => {
      const values = records.map((record) => record.items[index] ?? null);
      const type = inferType(values, call);
      return { name: fields?.[index] ?? `_${index + 1}`, type, nullable: mayBeNull(values, type, call) };
    }),
  );
}

function atomicType(values: readonly Value[], call: Call): DataType {
  const types = values.map((value): DataType => {
    const { type } = constantOf(value, call);
    return type.kind === "decimal" ? decimal(38, 18) : type.kind === "int" && call.isPython ? BIGINT : type;
  });
  const [first = VOID] = types;
  const other = types.find((type) => type.kind !== first.kind);
  if (!other) return first;
  // PySpark falls back on strings for a column that mixes them with other values.
  if (call.isPython && types.some((type) => type.kind === "string")) return STRING;
  throw call.mistake(`One column holds both ${typeName(first)} and ${typeName(other)} values.`, "CANNOT_MERGE_TYPE");
}

/** The type that Spark gives to a column of these values. */
export function inferType(column: readonly Value[], call: Call): DataType {
  call.spend(column.length);
  const values = column.map((value) => (is("option", value) ? value.value : value)).filter((value) => value !== null);
  const [first] = values;
  if (is("dict", first)) {
    const entries = values.flatMap((value) => [...call.as("dict", value).entries]);
    const items = entries.map(([, value]) => value);
    const type = inferType(items, call);
    return mapOf(
      inferType(
        entries.map(([key]) => key),
        call,
      ),
      type,
      mayBeNull(items, type, call),
    );
  }
  if (!is("list", first)) return atomicType(values, call);
  const lists = values.map((value) => call.as("list", value));
  if (first.tuple) return recordType(lists, call);
  const items = lists.flatMap((each) => each.items);
  const type = inferType(items, call);
  return arrayOf(type, mayBeNull(items, type, call));
}

/** A value of the script, as Spark holds one of this type. */
export function toDatum(value: Value, type: DataType, call: Call): Datum {
  if (value === null) return null;
  if (is("option", value)) return toDatum(value.value, type, call);
  if (type.kind === "array") return call.items(value).map((item) => toDatum(item, type.element, call));
  if (type.kind === "map") {
    return [...call.as("dict", value).entries].map(([key, item]) => [
      toDatum(key, type.key, call),
      toDatum(item, type.value, call),
    ]);
  }
  if (type.kind === "struct") {
    const items = is("dict", value)
      ? type.fields.map(({ name }) => value.entries.get(name) ?? null)
      : call.as("list", value).items;
    if (items.length !== type.fields.length) {
      throw call.mistake(
        `A row has ${items.length} values, but the schema has ${type.fields.length} fields.`,
        "FIELD_STRUCT_LENGTH_MISMATCH",
      );
    }
    return type.fields.map((field, index) => toDatum(items[index] ?? null, field.type, call));
  }
  const { value: datum, type: given } = constantOf(value, call);
  const accepted =
    type.kind === "string" ||
    type.kind === given.kind ||
    (isIntegral(type) && isIntegral(given)) ||
    (type.kind === "float" && given.kind === "double");
  if (!accepted)
    throw call.mistake(
      `A ${typeName(type)} column cannot hold a ${typeName(given)} value.`,
      "FIELD_DATA_TYPE_UNACCEPTABLE_WITH_NAME",
    );
  return castValue(datum, given, type, "legacy");
}

/** Scala's `typedLit`: one literal, even for a collection. */
export function typedLiteral(value: Value, call: Call): Expression {
  const type = inferType([value], call);
  return { kind: "Literal", value: toDatum(value, type, call), type, span: call.span };
}
