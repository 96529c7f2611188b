import type { PlanContext } from "../../context.ts";
import { notModelled, PlanError } from "../../errors.ts";
import { attribute } from "../../expressions/build.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression } from "../../expressions/expression.ts";
import { isGeneratorName } from "../../expressions/functions/index.ts";
import { foldable } from "../../expressions/properties.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { UnresolvedTableFunction } from "../../logical/unresolved.ts";
import { BIGINT } from "../../types/data-type.ts";
import { coerce } from "../coercion/index.ts";
import { sessionCast } from "../expressions/casts.ts";
import { generatedColumns } from "../expressions/generated-columns.ts";
import { isGenerator } from "../expressions/kinds.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import type { Scope } from "../scope.ts";
import { generate } from "./resolve-generate.ts";
import { renameColumns } from "./resolve-relations.ts";

const OTHER_TABLE_FUNCTIONS = new Set(["collations", "sql_keywords", "variant_explode", "variant_explode_outer"]);

function range({ span }: UnresolvedTableFunction, args: readonly Expression[], context: PlanContext): LogicalPlan {
  if (args.length < 1 || args.length > 4) {
    const message = "range takes an end, or a start and an end, and then optionally a step and a number of partitions.";
    throw new PlanError("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", message, span);
  }
  const numbers = args.map((arg) => {
    const value = foldable(arg) ? evaluate(coerce(sessionCast(arg, BIGINT, context), context)) : null;
    if (typeof value === "bigint") return value;
    throw new PlanError("NON_FOLDABLE_ARGUMENT", "The arguments of range must be constant numbers.", arg.span ?? span);
  });
  const [start = 0n, end = 0n, step = 1n, splits] = numbers.length === 1 ? [0n, ...numbers] : numbers;
  if (step === 0n) throw new PlanError("FAILED_FUNCTION_CALL", "The step of range cannot be 0.", span);
  const id = attribute("id", context.nextId(), BIGINT, false);
  return {
    kind: "Range",
    start,
    end,
    step,
    splits: splits === undefined ? splits : Number(splits),
    output: [id],
    span,
  };
}

function tableOf(plan: UnresolvedTableFunction, scope: Scope): LogicalPlan {
  const { args, span } = plan;
  const name = plan.name.toLowerCase();
  const resolve = (expression: Expression): Expression => resolveExpression(expression, namesOf([], scope));
  if (name === "range") return range(plan, args.map(resolve), scope.context);
  if (OTHER_TABLE_FUNCTIONS.has(name)) throw notModelled(`the table function ${name}`, span);
  if (isGeneratorName(name)) {
    const generator = resolve({ kind: "UnresolvedFunction", name, args, span });
    if (isGenerator(generator))
      return generate(generator, generatedColumns(generator, [], scope.context), { kind: "OneRowRelation" });
  }
  args.forEach(resolve);
  const message = `\`${plan.name}\` is not a function that can stand in FROM, as range and explode can.`;
  throw new PlanError("UNRESOLVABLE_TABLE_VALUED_FUNCTION", message, span);
}

export function resolveTableFunction(plan: UnresolvedTableFunction, scope: Scope): LogicalPlan {
  const table = tableOf(plan, scope);
  const { columnNames } = plan;
  if (columnNames.length === 0) return table;
  if (columnNames.length !== output(table).length) {
    const message = `${plan.name} makes ${output(table).length} column(s), but ${columnNames.length} name(s) are given for them.`;
    throw new PlanError("NUM_TABLE_VALUE_ALIASES_MISMATCH", message, plan.span);
  }
  return renameColumns(table, columnNames, scope.context);
}
