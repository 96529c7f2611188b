import { equalTo, FALSE } from "../../expressions/build.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import type { Expression, In } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Settings } from "../../settings/settings.ts";
import { expressionRule } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { distinctBy } from "../support/lists.ts";

function tidy(node: In, { inSetThreshold }: Settings): Expression | undefined {
  const { child, span } = node;
  if (node.list.length === 0) return FALSE;
  if (!node.list.every((item) => item.kind === "Literal")) return undefined;
  const list = distinctBy(node.list, semanticKey);
  if (list.length === 1 && list[0] && !isCallOf(child, "named_struct")) return equalTo(child, list[0]);
  if (list.length > inSetThreshold) return { kind: "InSet", child, values: list.map(({ value }) => value), span };
  return list.length < node.list.length ? { ...node, list } : undefined;
}

/** Drops repeats from a list of constants. One value is an equality; many become a hash set. */
export const optimizeIn = expressionRule("OptimizeIn", { In: () => true }, (expression, _, { settings }) =>
  expressions.transformDown(expression, { In: (node) => tidy(node, settings) }),
);
