import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { Analysis } from "../../expressions/function-definition.ts";
import { text } from "../../expressions/functions/define.ts";
import { dataType } from "../../expressions/properties.ts";
import { nearMatches } from "../../near-matches.ts";
import type { StructType } from "../../types/data-type.ts";
import { typedText } from "./operands.ts";

function fieldOrdinal({ fields }: StructType, name: string): number {
  const matches = fields.flatMap((field, ordinal) =>
    field.name.toLowerCase() === name.toLowerCase() ? [ordinal] : [],
  );
  if (matches.length > 1)
    throw new PlanError("AMBIGUOUS_REFERENCE_TO_FIELDS", `The struct has ${matches.length} fields named ${name}.`);
  if (matches[0] !== undefined) return matches[0];
  const names = fields.map((field) => field.name);
  const message = `The struct has no field named ${name}. Its fields are ${names.join(", ")}.`;
  throw new PlanError("FIELD_NOT_FOUND", message, undefined, nearMatches(name, names));
}

/** `child[key]` or `child.key`: a struct's field, that field of each struct in an array, an element or a map's value. */
export function extractValue(child: Expression, key: Expression, { call }: Analysis): Expression {
  const type = dataType(child);
  const name = key.kind === "Literal" && typeof key.value === "string" ? key.value : undefined;
  if (type.kind === "map") return call("getmapvalue", child, key);
  if (type.kind === "array") {
    if (type.element.kind !== "struct" || name === undefined) return call("getarrayitem", child, key);
    fieldOrdinal(type.element, name);
    return call("getarraystructfields", child, text(name));
  }
  if (type.kind !== "struct") {
    throw new PlanError(
      "INVALID_EXTRACT_BASE_FIELD_TYPE",
      `${typedText(child)} is not a struct, array or map, so it has no parts to read.`,
    );
  }
  if (name !== undefined) return { kind: "GetStructField", child, ordinal: fieldOrdinal(type, name), name };
  throw new PlanError(
    "INVALID_EXTRACT_FIELD_TYPE",
    `A struct's field is chosen by its name, not by ${typedText(key)}.`,
  );
}
