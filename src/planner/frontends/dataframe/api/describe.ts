import { cast, literal } from "../../../expressions/build.ts";
import type { Attribute, Expression } from "../../../expressions/expression.ts";
import { arrayOf, DOUBLE, STRING } from "../../../types/data-type.ts";
import { isNumeric } from "../../../types/type-properties.ts";
import { aliased, callNamed, columnNamed, evalMode, stringLiteral } from "../../nodes.ts";
import type { Call } from "../script/call.ts";
import type { DataFrame } from "../script/values.ts";
import { toColumns } from "./columns.ts";
import { columnsOf } from "./frame-columns.ts";
import { projected } from "./frames.ts";

const STATISTICS = ["count", "mean", "stddev", "min", "max"];

/** A map from the name of each statistic to its value, as text. */
function statisticsOf(column: Attribute, call: Call): Expression {
  const asText = (value: Expression): Expression =>
    cast(value, STRING, evalMode(call.runtime.session.context.settings));
  const number = column.type.kind === "string" ? cast(column, DOUBLE, "try") : column;
  const entries = STATISTICS.flatMap((name) => [
    stringLiteral(name),
    callNamed(name === "mean" ? "avg" : name, [name === "mean" || name === "stddev" ? number : column], call.span),
  ]);
  return aliased(callNamed("map", entries.map(asText), call.span), [column.name]);
}

/** One aggregate computes every statistic, and an explode turns its one row into five. */
export function describe(frame: DataFrame, call: Call): DataFrame {
  const chosen = call.rest().length ? projected(frame, toColumns(call.rest(), call), call) : frame;
  const described = columnsOf(chosen).filter(({ type }) => isNumeric(type) || type.kind === "string");
  if (!described.length) throw call.refuse("describe without a numeric or string column");
  const maps = projected(
    chosen,
    described.map((each) => statisticsOf(each, call)),
    call,
  );
  const names = callNamed("explode", [literal(STATISTICS, arrayOf(STRING))], call.span);
  const rows = projected(maps, [...columnsOf(maps), aliased(names, ["summary"])], call);
  const summary = columnNamed(["summary"], call.span);
  const values = columnsOf(maps).map((map) => aliased(callNamed("element_at", [map, summary], call.span), [map.name]));
  return projected(rows, [summary, ...values], call);
}
