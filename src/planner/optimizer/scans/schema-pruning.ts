import { notModelled } from "../../errors.ts";
import { dataType, fieldOf } from "../../expressions/data-type.ts";
import type { Expression } from "../../expressions/expression.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import type { AttributeSet } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan, Project } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { sameTree } from "../../tree/equality.ts";
import { type DataType, structOf } from "../../types/data-type.ts";
import { isNested } from "../../types/type-properties.ts";
import { rule } from "../rule.ts";
import { mapNamed } from "../support/aliases.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { filtered } from "../support/operators.ts";

/** The fields that are read of a struct, by position, or `true` for all of it. */
type Needed = true | Map<number, Needed>;

/** The column and the positions that lead to a field. Indexing an array or map passes through to its elements. */
function pathTo(node: Expression): { readonly id: number; readonly ordinals: number[] } | undefined {
  if (node.kind === "Attribute") return { id: node.id, ordinals: [] };
  if (isCallOf(node, "getarraystructfields")) throw notModelled("pruning the fields of an array of structs", node.span);
  if (isCallOf(node, "getarrayitem", "getmapvalue")) return node.args[0] && pathTo(node.args[0]);
  if (node.kind !== "GetStructField") return undefined;
  const path = pathTo(node.child);
  return path && { id: path.id, ordinals: [...path.ordinals, node.ordinal] };
}

function require(needed: Map<number, Needed>, [key, ...rest]: readonly number[], weakly: boolean): void {
  if (key === undefined) return;
  const known = needed.get(key);
  if (rest.length === 0 && !(weakly && known)) needed.set(key, true);
  if (rest.length === 0 || known === true) return;
  const fields = known ?? new Map<number, Needed>();
  needed.set(key, fields);
  require(fields, rest, weakly);
}

function neededFields(read: readonly Expression[]): Map<number, Needed> {
  const needed = new Map<number, Needed>();
  const nullTested: number[][] = [];
  const visit = (node: Expression): void => {
    const tested = node.kind === "IsNull" || node.kind === "IsNotNull" ? pathTo(node.child) : undefined;
    const path = tested ? undefined : pathTo(node);
    if (tested) nullTested.push([tested.id, ...tested.ordinals]);
    else if (path) require(needed, [path.id, ...path.ordinals], false);
    else expressions.children(node).forEach(visit);
  };
  read.forEach(visit);
  // Any one field is enough to tell whether a struct is null.
  for (const path of nullTested) require(needed, path, true);
  return needed;
}

function pruned(type: DataType, needed: Needed | undefined): DataType {
  if (needed === undefined || needed === true) return type;
  if (type.kind === "array") return { ...type, element: pruned(type.element, needed) };
  if (type.kind === "map") return { ...type, value: pruned(type.value, needed) };
  if (type.kind !== "struct") return type;
  return structOf(
    type.fields.flatMap((field, index) =>
      needed.has(index) ? [{ ...field, type: pruned(field.type, needed.get(index)) }] : [],
    ),
  );
}

function retyped(node: Expression, columns: AttributeSet): Expression {
  if (node.kind === "Attribute") return { ...node, type: columns.get(node.id)?.type ?? node.type };
  const next = expressions.mapChildren(node, (child) => retyped(child, columns));
  if (node.kind !== "GetStructField" || next.kind !== "GetStructField") return next;
  const struct = dataType(next.child);
  const name = fieldOf(node).name;
  return struct.kind === "struct"
    ? { ...next, name: undefined, ordinal: struct.fields.findIndex((field) => field.name === name) }
    : next;
}

function pruneScan(plan: Project): LogicalPlan | undefined {
  const { child } = plan;
  const relation = child.kind === "Filter" ? child.child : child;
  if (relation.kind !== "Relation" || (relation.table.format !== "parquet" && relation.table.format !== "orc"))
    return undefined;
  if (!relation.output.some(({ type }) => isNested(type))) return undefined;
  const conditions = conjuncts(child.kind === "Filter" ? child.condition : undefined);
  const needed = neededFields([...plan.projectList, ...conditions]);
  const narrow = {
    ...relation,
    output: relation.output.map((column) => ({ ...column, type: pruned(column.type, needed.get(column.id)) })),
  };
  if (sameTree(narrow, relation)) return undefined;
  const retype = (expression: Expression): Expression => retyped(expression, outputSet(narrow));
  return { ...plan, projectList: mapNamed(plan.projectList, retype), child: filtered(conditions.map(retype), narrow) };
}

/** Parquet and ORC store each field of a struct apart, so the scan can leave out those that nothing reads. */
export const schemaPruning = rule("SchemaPruning", (plan, { settings }) =>
  settings.nestedSchemaPruning ? plans.transformDown(plan, { Project: pruneScan }) : plan,
);
