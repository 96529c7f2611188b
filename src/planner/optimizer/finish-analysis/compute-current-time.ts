import { literal } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import { plans } from "../../logical/tree.ts";
import { dayOf } from "../../types/calendar.ts";
import { everywhere } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";

/** Reads the clock once, so that every row and every call sees the same instant. */
export const computeCurrentTime = everywhere("ComputeCurrentTime", (plan, { now }) =>
  plans.transformExpressionsDown(plan, {
    Call(node) {
      if (!isCallOf(node, "current_date", "current_timestamp", "now", "localtimestamp")) return undefined;
      const micros = BigInt(now) * 1000n;
      const type = dataType(node);
      return literal(type.kind === "date" ? dayOf(micros) : micros, type);
    },
  }),
);
