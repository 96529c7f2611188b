import { replacementOf } from "../../expressions/data-type.ts";
import type { Expression } from "../../expressions/expression.ts";
import { innermostFirst } from "../rule.ts";
import { isFieldUpdate } from "../support/fields.ts";

export const spellOutFieldUpdate = (node: Expression): Expression | undefined =>
  node.kind === "Call" && isFieldUpdate(node) ? replacementOf(node) : undefined;

/** A struct with a changed field is built anew from all of its fields. */
export const replaceUpdateFieldsExpression = innermostFirst("ReplaceUpdateFieldsExpression", {
  Call: spellOutFieldUpdate,
});
