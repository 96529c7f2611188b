import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import type { Attribute, Call, Expression, NamedExpression } from "../../expressions/expression.ts";
import { call } from "../../expressions/functions/index.ts";
import { toAttribute, unaliased } from "../../expressions/named.ts";
import { foldable } from "../../expressions/properties.ts";
import type { Aggregate, Generate, LogicalPlan, Project } from "../../logical/plan.ts";
import type { UnresolvedGenerate } from "../../logical/unresolved.ts";
import { generatedColumns } from "../expressions/generated-columns.ts";
import { isGenerator } from "../expressions/kinds.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import type { SelectList } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";

export function generate(written: Call, generated: readonly Attribute[], child: LogicalPlan): Generate {
  const { fn, args, span } = written;
  const outer = fn.generator === "outer";
  const generator = outer ? call(fn.name.replace("_outer", ""), ...args) : written;
  return { kind: "Generate", generator, unrequired: [], outer, generated, child, span };
}

export function resolveLateralView(plan: UnresolvedGenerate, scope: Scope): LogicalPlan {
  const child = resolveChild(plan, scope);
  const generator = resolveExpression(plan.generator, namesOf([child], scope));
  if (!isGenerator(generator)) {
    const message = "LATERAL VIEW needs a function that generates rows, such as explode, posexplode or inline.";
    throw new PlanError("UNSUPPORTED_GENERATOR.NOT_GENERATOR", message, plan.generator.span);
  }
  const node = generate(generator, generatedColumns(generator, plan.columnNames, scope.context), child);
  return finish({ ...node, outer: node.outer || plan.outer, qualifier: plan.qualifier?.toLowerCase() });
}

/** Spark's ExtractGenerator: each generator in a select list becomes a Generate below it. */
export function extractGenerators(plan: Project, { generators }: SelectList): Project {
  if (generators.size === 0) return plan;
  let { child } = plan;
  const projectList = plan.projectList.flatMap((column): readonly NamedExpression[] => {
    const generator = unaliased(column);
    if (!isGenerator(generator)) return [column];
    const node = generate(generator, generators.get(column.id) ?? [], child);
    child = finish(node);
    return node.generated;
  });
  return { ...plan, projectList, child };
}

/** Leaves a generator's arguments to the Aggregate, and the generator to a select list above it. */
export function splitGeneratorInputs(plan: Aggregate, context: PlanContext): readonly [Aggregate, NamedExpression[]] {
  const results: NamedExpression[] = [];
  const compute = (column: NamedExpression): NamedExpression => {
    results.push(column);
    return toAttribute(column);
  };
  const input = (arg: Expression, index: number): Expression =>
    foldable(arg) ? arg : compute(alias(arg, `_gen_input_${index}`, context.nextId()));
  const projectList = plan.results.map((column) =>
    column.kind === "Alias" && isGenerator(column.child)
      ? { ...column, child: { ...column.child, args: column.child.args.map(input) } }
      : compute(column),
  );
  return [{ ...plan, results }, projectList];
}
