import type { Expression } from "../../expressions/expression.ts";
import { sameTree } from "../../tree/equality.ts";
import { outermostFirst } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";

function pieces(node: Expression): Expression[] {
  if (isCallOf(node, "concat")) return node.args.flatMap(pieces);
  if (node.kind !== "Cast" || node.type.kind !== "string" || !isCallOf(node.child, "concat")) return [node];
  return node.child.args.flatMap((child) => pieces({ ...node, child }));
}

/** `a || b || c` is one concatenation, not two. */
export const combineConcats = outermostFirst("CombineConcats", {
  Call: (node) =>
    isCallOf(node, "concat") && !sameTree(pieces(node), node.args) ? { ...node, args: pieces(node) } : undefined,
});
