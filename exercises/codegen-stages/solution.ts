import { type Plan, splitsFromChildren, supportsCodegen } from "./api.ts";

export function numberStages(root: Plan): Plan {
  let count = 0;

  /** `pipeline` gathers the operators that are fused with the parent, until their number is known. */
  function visit(plan: Plan, pipeline?: Plan[]): Plan {
    if (!supportsCodegen(plan)) return { ...plan, children: plan.children.map((child) => visit(child)) };
    const members = pipeline ?? [];
    const children = plan.children.map((child) => visit(child, splitsFromChildren(plan) ? undefined : members));
    const copy = { ...plan, children };
    members.push(copy);
    if (!pipeline) {
      count++;
      for (const member of members) member.stage = count;
    }
    return copy;
  }

  return visit(root);
}
