import { memoize } from "../tree/memoize.ts";
import { attribute } from "./build.ts";
import type { Alias, Attribute, Expression, NamedExpression } from "./expression.ts";
import { dataType, nullable } from "./properties.ts";

const aliasAttribute = memoize(({ name, id, child, qualifier }: Alias) =>
  attribute(name, id, dataType(child), nullable(child), qualifier),
);

/** The column through which the plan above reads a named expression. */
export const toAttribute = (named: NamedExpression): Attribute =>
  named.kind === "Attribute" ? named : aliasAttribute(named);

/** A list of bare columns is its own output, and so shares what is memoized for it. */
export const toAttributes: (list: readonly NamedExpression[]) => readonly Attribute[] = memoize((list) =>
  list.every((named) => named.kind === "Attribute") ? list : list.map(toAttribute),
);

export const withNullability = (column: Attribute, nullable: boolean): Attribute =>
  column.nullable === nullable ? column : { ...column, nullable };

export const unaliased = (expression: Expression): Expression =>
  expression.kind === "Alias" ? expression.child : expression;
