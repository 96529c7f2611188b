import { PlanError } from "../../errors.ts";
import type { Udf } from "../../expressions/expression.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import { readsOnly } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { isInnerLike } from "../../logical/join.ts";
import { outputSet } from "../../logical/output.ts";
import { plans } from "../../logical/tree.ts";
import { bottomUp } from "../rule.ts";
import { hasPythonUdf, isPythonUdf } from "../support/expression-kinds.ts";
import { partition } from "../support/lists.ts";
import { filtered } from "../support/operators.ts";

/** A Python UDF runs in an operator of its own, which can be below one side of a join but not inside it. */
export const extractPythonUdfFromJoinCondition = bottomUp("ExtractPythonUDFFromJoinCondition", {
  Join(plan) {
    if (!plan.condition || !hasPythonUdf(plan.condition)) return undefined;
    const readsBothSides = (udf: Udf): boolean =>
      isPythonUdf(udf) && !plans.children(plan).some((side) => readsOnly(udf, outputSet(side)));
    const [lifted, kept] = partition(conjuncts(plan.condition), (part) =>
      expressions.collect(part, "Udf").some(readsBothSides),
    );
    if (lifted.length === 0) return undefined;
    if (isInnerLike(plan.joinType)) return filtered(lifted, { ...plan, condition: allOf(kept) });
    throw new PlanError(
      "UNSUPPORTED_FEATURE.PYTHON_UDF_IN_ON_CLAUSE",
      "Only an inner join can have a Python UDF that reads both sides in its condition.",
      plan.span,
    );
  },
});
