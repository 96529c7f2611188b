import { equalTo, FALSE } from "../../expressions/build.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { distinctBy } from "../support/lists.ts";

/** Drops repeats from a list of constants. One value is an equality; many become a hash set. */
export const optimizeIn = rule("OptimizeIn", (plan, { settings }) =>
  plans.transformExpressionsDown(plan, {
    In(node) {
      const { child, span } = node;
      if (node.list.length === 0) return FALSE;
      if (!node.list.every((item) => item.kind === "Literal")) return undefined;
      const list = distinctBy(node.list, semanticKey);
      if (list.length === 1 && list[0] && !isCallOf(child, "named_struct")) return equalTo(child, list[0]);
      if (list.length > settings.inSetThreshold)
        return { kind: "InSet", child, values: list.map(({ value }) => value), span };
      return list.length < node.list.length ? { ...node, list } : undefined;
    },
  }),
);
