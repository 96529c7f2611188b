import type { NamedExpression } from "../../expressions/expression.ts";
import { output } from "../../logical/output.ts";
import { bottomUp } from "../rule.ts";
import { zip } from "../support/lists.ts";
import { sameColumns } from "../support/operators.ts";

const sameNames = (first: readonly NamedExpression[], second: readonly NamedExpression[]): boolean =>
  first.every(({ name }, index) => name === second[index]?.name);

/** A projection that passes on its input as it is does nothing. Names count, down to their case. */
export const removeNoopOperators = bottomUp("RemoveNoopOperators", {
  Project({ projectList, child }) {
    if (!sameColumns(projectList, output(child))) return undefined;
    if (sameNames(projectList, output(child))) return child;
    const respelt = (list: readonly NamedExpression[]): NamedExpression[] =>
      zip(list, projectList).map(([named, { name }]) => ({ ...named, name }));
    if (child.kind === "Project") return { ...child, projectList: respelt(child.projectList) };
    return child.kind === "Aggregate" ? { ...child, results: respelt(child.results) } : undefined;
  },
});
