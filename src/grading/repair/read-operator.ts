import { withoutIds } from "../../insight/operator-line.ts";
import type { Expression, SortOrder } from "../../planner/expressions/expression.ts";
import { type Partitioning, SINGLE_PARTITION } from "../../planner/physical/partitioning.ts";
import type { repairText } from "../../text/repair.ts";

type RepairText = ReturnType<typeof repairText>;

/** An added line, understood. */
export type AddedOperator =
  | { readonly kind: "Exchange"; readonly partitioning: Partitioning }
  | { readonly kind: "BroadcastExchange" }
  | { readonly kind: "Sort"; readonly order: readonly SortOrder[] };

export class UnreadableLine extends Error {}

/** Splits at the commas outside brackets. */
function listItems(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    depth += Number(character === "(") - Number(character === ")");
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

const plain = (key: string): string => withoutIds(key).toLowerCase().replace(/\s/g, "");

/** Reads an Exchange or Sort as Spark prints it. Ids, the partition count and the usual order may be left out. */
export function readOperator(
  line: string,
  keys: ReadonlyMap<string, Expression>,
  defaultCount: number,
  text: RepairText,
): AddedOperator {
  function readKey(written: string): Expression {
    const alike = [...keys.keys()].filter((key) => plain(key) === plain(written));
    const key = keys.get(written) ?? (alike.length === 1 ? keys.get(alike.join()) : undefined);
    if (key) return key;
    throw new UnreadableLine(
      alike.length > 1 ? text.ambiguousColumn(written, alike) : text.unknownColumn(written, [...keys.keys()]),
    );
  }

  function readOrder(written: string): SortOrder {
    const [, key = "", way = "ASC", nulls] = /^(.*?)(?: (ASC|DESC))?(?: NULLS (FIRST|LAST))?$/i.exec(written) ?? [];
    const direction = way.toUpperCase() === "ASC" ? "ASC" : "DESC";
    const nullsFirst = nulls ? nulls.toUpperCase() === "FIRST" : direction === "ASC";
    return { kind: "SortOrder", child: readKey(key), direction, nulls: nullsFirst ? "FIRST" : "LAST" };
  }

  if (line.startsWith("BroadcastExchange")) return { kind: "BroadcastExchange" };
  if (/^Exchange +SinglePartition\b/i.test(line)) return { kind: "Exchange", partitioning: SINGLE_PARTITION };
  const sorted = /^Sort *\[(.+)\](?:, *false(?:, *0)?)?$/.exec(line)?.[1];
  if (sorted) return { kind: "Sort", order: listItems(sorted).map(readOrder) };

  const [, scheme, list] = /^Exchange +(hash|range)partitioning\((.+)\)(?:,[^()]*)?$/i.exec(line) ?? [];
  if (!scheme || !list) throw new UnreadableLine(text.unreadable);
  const items = listItems(list);
  const count = /^[1-9]\d{0,8}$/.test(items.at(-1) ?? "") ? Number(items.pop()) : defaultCount;
  if (items.length === 0) throw new UnreadableLine(text.unreadable);
  const partitioning: Partitioning =
    scheme.toLowerCase() === "hash"
      ? { kind: "hash", keys: items.map(readKey), count }
      : { kind: "range", order: items.map(readOrder), count };
  return { kind: "Exchange", partitioning };
}
