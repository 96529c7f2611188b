import { innermostFirst } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";

/** Of two changes of case, only the outer one shows. */
export const simplifyCaseConversionExpressions = innermostFirst("SimplifyCaseConversionExpressions", {
  Call(node) {
    const [inner] = node.args;
    return isCallOf(node, "upper", "lower") && isCallOf(inner, "upper", "lower")
      ? { ...node, args: inner.args }
      : undefined;
  },
});
