import { notModelled, PlanError } from "../../errors.ts";
import { classText, fieldClassText } from "../../types/class-names.ts";
import { arrayOf, INT, STRING } from "../../types/data-type.ts";
import { asNullable, isNested } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import { literal } from "../build.ts";
import type { Expression } from "../expression.ts";
import type { Analysis, CallSite, ScalarFunction } from "../function-definition.ts";
import { at, firstType, mismatch, named, staticMethod, typeAt, viaJvm, ZONE } from "./define.ts";
import { generator } from "./generators.ts";
import { fromJson, type Json, jsonText, parseJson, plainText, toJson } from "./json-values.ts";

function atPath(text: string, path: string): string | null {
  const steps = [...path.slice(1).matchAll(/\.([^.[]+)|\['([^']+)'\]|\[(\d+|\*)\]/gy)];
  if (`$${steps.map(([step]) => step).join("")}` !== path) return null;
  let found: Json[] = [parseJson(text) ?? null];
  for (const [, name, quotedName, index] of steps) {
    found = found.flatMap((json) => {
      if (index === undefined) return json instanceof Map ? [json.get(name ?? quotedName ?? "") ?? null] : [];
      return !Array.isArray(json) ? [] : index === "*" ? json : [json[Number(index)] ?? null];
    });
  }
  const present = found.filter((json) => json !== null);
  if (!path.includes("[*]") || present.length === 0) return plainText(present[0]);
  return jsonText(present.length === 1 ? (present[0] ?? null) : present);
}

function withoutOptions(args: readonly Expression[], count: number): readonly Expression[] {
  if (args.length > count) throw notModelled("options of JSON functions");
  return args;
}

/** The schema is held as an empty literal of that type. A DataFrame passes any literal of it. */
function withSchema(args: readonly Expression[], { parseType }: Analysis): readonly Expression[] {
  const schema = at(withoutOptions(args, 2), 1);
  if (schema.kind !== "Literal")
    throw new PlanError("INVALID_SCHEMA.NON_STRING_LITERAL", "The schema must be a string, such as 'a INT'.");
  const type = typeof schema.value === "string" ? parseType(schema.value) : schema.type;
  if (!isNested(type)) throw mismatch("INVALID_JSON_SCHEMA", "The schema must be a struct, an array or a map.");
  return [at(args, 0), literal([], asNullable(type))];
}

function schemaText(call: CallSite): string {
  const type = typeAt(call, 1);
  return type.kind === "struct" ? type.fields.map(fieldClassText).join(", ") : classText(type);
}

/** Text that is not JSON gives a struct of nulls. */
const reading =
  (call: CallSite) =>
  (text: string): Value => {
    if (text.trim() === "") return null;
    const [type, json] = [typeAt(call, 1), parseJson(text)];
    if (type.kind === "struct") return fromJson(json instanceof Map ? json : new Map(), type);
    return fromJson(
      type.kind === "array" && json instanceof Map && type.element.kind === "struct" ? [json] : json,
      type,
    );
  };

const inspecting = (fn: ScalarFunction, method: string, inspect: (json: Json | undefined) => Value): ScalarFunction =>
  viaJvm(
    { ...fn, strict: true, nullable: true, evaluate: (text: string) => inspect(parseJson(text)) },
    staticMethod(`JsonExpressionUtils.${method}`),
  );

export const JSON_FUNCTIONS: readonly ScalarFunction[] = [
  {
    name: "get_json_object",
    takes: ["string", "string"],
    strict: true,
    returns: STRING,
    nullable: true,
    nulls: "propagated",
    evaluate: atPath,
  },
  generator(({ args }) => args.slice(1).map((_, index) => ({ name: `c${index}`, type: STRING, nullable: true })), {
    name: "json_tuple",
    takes: ["string", "string"],
    variadic: true,
    strict: true,
    evaluate: (text: string | null, ...keys: string[]) => {
      const json = parseJson(text ?? "");
      return [keys.map((key) => (json instanceof Map ? plainText(json.get(key)) : null))];
    },
  }),
  {
    name: "from_json",
    takes: ["string", "any", "any"],
    optional: 1,
    strict: true,
    prepare: withSchema,
    returns: (call) => typeAt(call, 1),
    nullable: true,
    interpreted: true,
    print: ([text], call) => `from_json(${schemaText(call)}, ${text}, ${ZONE}, false)`,
    sql: named("from_json", 1),
    compile: reading,
  },
  viaJvm(
    {
      name: "to_json",
      takes: [["struct", "array", "map"], "any"],
      optional: 1,
      prepare: (args) => withoutOptions(args, 1),
      returns: STRING,
      nullable: true,
      flags: ZONE,
      compile: (call) => (value: Value) => toJson(value, firstType(call)),
    },
    ([value], call) => `invoke(StructsToJsonEvaluator(Map(),${classText(firstType(call))},${ZONE}).evaluate(${value}))`,
  ),
  inspecting({ name: "json_array_length", takes: ["string"], returns: INT }, "lengthOfJsonArray", (json) =>
    Array.isArray(json) ? json.length : null,
  ),
  inspecting({ name: "json_object_keys", takes: ["string"], returns: arrayOf(STRING) }, "jsonObjectKeys", (json) =>
    json instanceof Map ? [...json.keys()] : null,
  ),
];
