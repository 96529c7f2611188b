import { PlanError } from "../../errors.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { overlaps, references } from "../../expressions/references.ts";
import { outputSet } from "../../logical/output.ts";
import type { Join } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { isFalse, isNullLiteral } from "../support/literals.ts";

function isCartesian({ joinType, left, right, condition }: Join): boolean {
  if (joinType !== "Inner" && !joinType.endsWith("Outer")) return false;
  if (isFalse(condition) || isNullLiteral(condition)) return false;
  return !conjuncts(condition)
    .map(references)
    .some((read) => overlaps(read, outputSet(left)) && overlaps(read, outputSet(right)));
}

/** With `spark.sql.crossJoin.enabled` off, a join that relates its sides by no condition must say CROSS. */
export const checkCartesianProducts = rule("CheckCartesianProducts", (plan, { settings }) => {
  const found = settings.crossJoin ? undefined : plans.collect(plan, "Join").find(isCartesian);
  if (!found) return plan;
  throw new PlanError(
    "_LEGACY_ERROR_TEMP_1211",
    "No condition relates the two sides of this join. Add one, write CROSS JOIN, or turn on spark.sql.crossJoin.enabled.",
    found.span,
  );
});
