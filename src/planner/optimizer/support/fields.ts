import { literal } from "../../expressions/build.ts";
import { dataType, fieldOf } from "../../expressions/data-type.ts";
import type { Expression } from "../../expressions/expression.ts";
import { call } from "../../expressions/functions/index.ts";
import { STRING, type StructField } from "../../types/data-type.ts";
import { symptom } from "../symptoms.ts";
import { isCallOf } from "./expression-kinds.ts";
import { stringValue } from "./literals.ts";

/** A read of one field: of a struct, or of every struct in an array. */
export interface FieldAccess {
  readonly source: Expression;
  readonly name: string;
}

export function asFieldAccess(node: Expression): FieldAccess | undefined {
  if (node.kind === "GetStructField") return { source: node.child, name: fieldOf(node).name };
  const [source, spelling] = isCallOf(node, "getarraystructfields") ? node.args : [];
  const name = stringValue(spelling)?.toLowerCase();
  const field = source && elementFields(source).find((each) => each.name.toLowerCase() === name);
  return field && { source, name: field.name };
}

/** The fields of the structs in an array. Any other expression has none. */
export function elementFields(array: Expression): readonly StructField[] {
  const type = dataType(array);
  return type.kind === "array" && type.element.kind === "struct" ? type.element.fields : [];
}

export const fieldOfEach = (array: Expression, name: string): Expression =>
  call("getarraystructfields", array, literal(name, STRING));

export const FIELD_ACCESS = symptom({ GetStructField: () => true, Call: asFieldAccess });

/** `withField` or `dropFields`, which counts as reading the whole struct until it is spelt out near the end. */
export const isFieldUpdate = (node: Expression): boolean => isCallOf(node, "update_fields");
