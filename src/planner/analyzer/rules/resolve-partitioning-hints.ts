import { PlanError } from "../../errors.ts";
import { ascending } from "../../expressions/build.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { UnresolvedHint } from "../../logical/unresolved.ts";
import type { Settings } from "../../settings/settings.ts";

function partitionCount(parameter: Expression | undefined): number | undefined {
  if (parameter?.kind !== "Literal") return undefined;
  return ["int", "smallint", "tinyint"].includes(parameter.type.kind) ? Number(parameter.value) : undefined;
}

function partitionColumn(parameter: Expression, { name, span }: UnresolvedHint): Expression {
  if (parameter.kind === "UnresolvedAttribute" || parameter.kind === "Attribute") return parameter;
  if (parameter.kind === "Literal" && typeof parameter.value === "string") {
    return { kind: "UnresolvedAttribute", nameParts: parameter.value.split("."), span: parameter.span };
  }
  const message = `The ${name} hint takes a number of partitions, then column names. It takes no expressions.`;
  throw new PlanError("INVALID_HINT_PARAMETER", message, parameter.span ?? span);
}

/** Spark's ResolveCoalesceHints: the operator that a partitioning hint stands for. */
export function partitioningHint(hint: UnresolvedHint, { adaptive }: Settings): LogicalPlan | undefined {
  const { parameters, child, span } = hint;
  const count = partitionCount(parameters[0]);
  const rest = count === undefined ? parameters : parameters.slice(1);
  const columns = (): Expression[] => rest.map((parameter) => partitionColumn(parameter, hint));

  switch (hint.name.toUpperCase()) {
    case "COALESCE":
      if (count !== undefined && rest.length === 0) return { kind: "Repartition", count, shuffle: false, child, span };
      throw new PlanError("INVALID_HINT_PARAMETER", "The COALESCE hint takes one number: how many partitions.", span);
    case "REPARTITION":
      if (count !== undefined && rest.length === 0) return { kind: "Repartition", count, shuffle: true, child, span };
      return { kind: "RepartitionByExpression", keys: columns(), count, child, span };
    case "REPARTITION_BY_RANGE":
      return { kind: "RepartitionByExpression", keys: columns().map(ascending), count, child, span };
    case "REBALANCE":
      // Only adaptive execution can rebalance. Without it, Spark does not know the hint.
      return adaptive ? { kind: "RebalancePartitions", keys: columns(), count, child, span } : undefined;
    default:
      return undefined;
  }
}
