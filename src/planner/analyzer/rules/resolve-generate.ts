import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { alias, attribute } from "../../expressions/build.ts";
import type { Call, Expression, NamedExpression } from "../../expressions/expression.ts";
import { call } from "../../expressions/functions/index.ts";
import { toAttribute } from "../../expressions/named.ts";
import { dataType, foldable } from "../../expressions/properties.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, Generate, LogicalPlan, Project } from "../../logical/plan.ts";
import type { UnresolvedGenerate } from "../../logical/unresolved.ts";
import { isGenerator, unaliased } from "../expressions/kinds.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import type { SelectList } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";

/** A Generate over `child`. Without `names`, its columns take the generator's own. */
export function generate(written: Call, names: readonly string[], child: LogicalPlan, context: PlanContext): Generate {
  const { fn, args, span } = written;
  const rows = dataType(written);
  const fields = rows.kind === "array" && rows.element.kind === "struct" ? rows.element.fields : [];
  if (names.length > 0 && names.length !== fields.length) {
    const message = `${fn.name} makes ${fields.length} column(s) here, but ${names.length} name(s) are given for them.`;
    throw new PlanError("UDTF_ALIAS_NUMBER_MISMATCH", message, span);
  }
  const generated = fields.map(({ name, type, nullable }, index) =>
    attribute(names[index] ?? name, context.nextId(), type, nullable),
  );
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
  const node = generate(generator, plan.columnNames, child, scope.context);
  return finish({ ...node, outer: node.outer || plan.outer, qualifier: plan.qualifier?.toLowerCase() });
}

/** Spark's ExtractGenerator: each generator in a select list becomes a Generate below it. */
export function extractGenerators(plan: Project, { generators }: SelectList, context: PlanContext): Project {
  if (generators.size === 0) return plan;
  let { child } = plan;
  const projectList = plan.projectList.flatMap((column): readonly NamedExpression[] => {
    const generator = unaliased(column);
    if (!isGenerator(generator)) return [column];
    const node = generate(generator, generators.get(column.id) ?? [], child, context);
    child = finish(node);
    return output(node).slice(-node.generated.length);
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
