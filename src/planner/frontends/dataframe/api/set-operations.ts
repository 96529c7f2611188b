import { columnsNamed } from "../../../analyzer/names/columns.ts";
import { literal } from "../../../expressions/build.ts";
import type { Attribute, Expression } from "../../../expressions/expression.ts";
import type { LogicalPlan } from "../../../logical/plan.ts";
import { typeName } from "../../../types/type-names.ts";
import { aliased, checkDistinct } from "../../nodes.ts";

import type { Call } from "../script/call.ts";
import { inScalaOrder } from "../script/hash-order.ts";
import type { DataFrame, Methods } from "../script/values.ts";
import { columnsOf } from "./frame-columns.ts";
import { derive, frameOf, planOf, projected } from "./frames.ts";

const otherFrame = (call: Call): DataFrame => call.get("DataFrame", 0, "other");

const notAmong = (name: string, frame: DataFrame, call: Call): Error =>
  call.mistake(
    `There is no column ${name} among ${columnsOf(frame)
      .map((each) => each.name)
      .join(", ")}.`,
    "UNRESOLVED_COLUMN_AMONG_FIELD_NAMES",
  );

/** Spark flattens a chain of unions as it builds it. */
function union(left: DataFrame, right: DataFrame, call: Call): DataFrame {
  const frame = frameOf({ kind: "Union", inputs: [planOf(left), planOf(right)] }, [left, right], call);
  if (frame.plan.kind !== "Union") return frame;
  const inputs = frame.plan.inputs.flatMap((input): readonly LogicalPlan[] =>
    input.kind === "Union" ? input.inputs : [input],
  );
  return { ...frame, plan: { ...frame.plan, inputs } };
}

function unionByName(left: DataFrame, call: Call): DataFrame {
  const right = otherFrame(call);
  const allowsMissing = call.optional("boolean", 1, "allowMissingColumns") ?? false;
  for (const side of [left, right])
    checkDistinct(
      columnsOf(side).map(({ name }) => name),
      call.span,
    );
  const nulls = ({ name, type }: Attribute): Expression => aliased(literal(null, type), [name], call.span);
  const unmatched = new Map(columnsOf(right).map((each) => [each.name.toLowerCase(), each]));
  const matched = columnsOf(left).map((wanted) => {
    const found = unmatched.get(wanted.name.toLowerCase());
    unmatched.delete(wanted.name.toLowerCase());
    if (!found && !allowsMissing) throw notAmong(wanted.name, right, call);
    if (found && typeName(found.type) !== typeName(wanted.type) && typeName(found.type).includes("struct<")) {
      throw call.refuse("unionByName over structs that differ");
    }
    return found ?? nulls(wanted);
  });
  const extra = [...unmatched.values()];
  const padded =
    allowsMissing && extra.length ? projected(left, [...columnsOf(left), ...extra.map(nulls)], call) : left;
  return union(padded, projected(right, [...matched, ...extra], call), call);
}

const setOperation =
  (kind: "Intersect" | "Except", all: boolean): Methods<DataFrame>[string] =>
  (left, call) => {
    const right = otherFrame(call);
    return frameOf({ kind, left: planOf(left), right: planOf(right), all }, [left, right], call);
  };

function deduplicated(frame: DataFrame, call: Call): DataFrame {
  const subset = call.rest(0, "subset", "colNames").flatMap((name) => (name === null ? [] : [call.as("string", name)]));
  const names = new Set(subset.length ? subset : columnsOf(frame).map(({ name }) => name));
  const keys = inScalaOrder([...names], (name) => name).flatMap((name) => {
    const found = columnsNamed(columnsOf(frame), name);
    if (!found.length) throw notAmong(name, frame, call);
    return found;
  });
  return derive(frame, call, (child) => ({ kind: "Deduplicate", keys, child }));
}

export const SET_METHODS: Methods<DataFrame> = {
  "union unionAll": (left, call) => union(left, otherFrame(call), call),
  unionByName,
  intersect: setOperation("Intersect", false),
  intersectAll: setOperation("Intersect", true),
  "except subtract": setOperation("Except", false),
  exceptAll: setOperation("Except", true),
  "distinct dropDuplicates drop_duplicates": deduplicated,
};
