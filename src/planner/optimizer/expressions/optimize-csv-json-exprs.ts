import { notModelled } from "../../errors.ts";
import { dataType, fieldOf } from "../../expressions/data-type.ts";
import type { Expression, GetStructField } from "../../expressions/expression.ts";
import { structOf } from "../../types/data-type.ts";
import { outermostFirst } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";

function parseOneField(node: GetStructField): Expression | undefined {
  const { child: parse } = node;
  if (!isCallOf(parse, "from_json", "from_csv")) return undefined;
  const schema = dataType(parse);
  const [text, template, options] = parse.args;
  if (!text || template?.kind !== "Literal" || options || schema.kind !== "struct" || schema.fields.length === 1)
    return undefined;
  if (parse.fn.name === "from_csv") throw notModelled("pruning the schema of from_csv", node.span);
  return { ...node, child: { ...parse, args: [text, { ...template, type: structOf([fieldOf(node)]) }] }, ordinal: 0 };
}

/** Where only one field of parsed JSON is read, the parser can skip the others. */
export const optimizeCsvJsonExprs = outermostFirst("OptimizeCsvJsonExprs", { GetStructField: parseOneField });
