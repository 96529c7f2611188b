import { allOf } from "../../expressions/predicates.ts";
import { bottomUp } from "../rule.ts";
import { joinSubquery } from "./domain-joins.ts";

/** Once its correlation has become conditions, a lateral join is an ordinary one. */
export const rewriteLateralSubquery = bottomUp("RewriteLateralSubquery", {
  LateralJoin: ({ child, subquery, joinType, condition }) => ({
    ...joinSubquery(joinType, child, subquery, subquery.joinConditions),
    condition: allOf(condition ? [condition, ...subquery.joinConditions] : subquery.joinConditions),
  }),
});
