import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { attribute } from "../../expressions/build.ts";
import type { Attribute, Call } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";

/** The columns that a generator makes. Without `names`, they take the generator's own. */
export function generatedColumns(generator: Call, names: readonly string[], context: PlanContext): Attribute[] {
  const { fn, span } = generator;
  const rows = dataType(generator);
  const fields = rows.kind === "array" && rows.element.kind === "struct" ? rows.element.fields : [];
  if (names.length > 0 && names.length !== fields.length) {
    const message = `${fn.name} makes ${fields.length} column(s) here, but ${names.length} name(s) are given for them.`;
    throw new PlanError("UDTF_ALIAS_NUMBER_MISMATCH", message, span);
  }
  return fields.map(({ name, type, nullable }, index) =>
    attribute(names[index] ?? name, context.nextId(), type, nullable || fn.generator === "outer"),
  );
}
