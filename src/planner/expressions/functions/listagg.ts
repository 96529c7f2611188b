import { compareValues } from "../../types/compare.ts";
import { STRING } from "../../types/data-type.ts";
import type { Row } from "../../types/value.ts";
import type { SortOrder } from "../expression.ts";
import type { Accumulator, AggregateFunction, CallSite } from "../function-definition.ts";
import { dataType } from "../properties.ts";
import { gathering, objectAggregate } from "./collecting.ts";
import { constantAt, NULL } from "./define.ts";

/** The WITHIN GROUP order follows the value and the separator among the arguments. */
const ORDER_STARTS_AT = 2;

function byOrder({ child, direction, nulls }: SortOrder, position: number): (a: Row, b: Row) => number {
  const ascending = compareValues(dataType(child));
  return ({ [position]: a = null }, { [position]: b = null }) =>
    ascending(a, b) * ((a === null || b === null ? nulls === "FIRST" : direction === "ASC") ? 1 : -1);
}

function joining(call: CallSite): Accumulator {
  const orders = call.args.flatMap((arg, position) => (arg.kind === "SortOrder" ? [byOrder(arg, position)] : []));
  const rows = gathering((gathered) => {
    const sorted = (gathered as Row[]).sort((a, b) => orders.reduce((decided, order) => decided || order(a, b), 0));
    return sorted.length > 0 ? sorted.map(([value]) => value).join(String(constantAt(call, 1) ?? "")) : null;
  });
  return { ...rows, update: (buffer, args) => rows.update(buffer, [args[0] === null ? null : args]) };
}

export const LISTAGG: readonly AggregateFunction[] = [
  objectAggregate({
    name: "listagg",
    spellings: ["string_agg"],
    takes: ["string", ["string", "void"], "any"],
    optional: 1,
    variadic: true,
    constants: [1],
    returns: STRING,
    withinGroup: (order, args) => ({ args: [...args, ...(args.length === 1 ? [NULL] : []), ...order] }),
    sql: (args, { fn }) => {
      const order = args.slice(ORDER_STARTS_AT).join(", ");
      return `${fn.label ?? fn.name}(${args.slice(0, ORDER_STARTS_AT).join(", ")})${order && ` WITHIN GROUP (ORDER BY ${order})`}`;
    },
    accumulator: joining,
  }),
];
