export interface Plan {
  operator: string;
  /** The n of `*(n)`. An operator that generates no code has none. */
  stage?: number;
  children: Plan[];
}

const WITHOUT_CODEGEN = ["FileScan", "Exchange", "BroadcastExchange", "Window"];

/** Whether the operator can be compiled into one function with its neighbours. */
export const supportsCodegen = (plan: Plan): boolean => !WITHOUT_CODEGEN.includes(plan.operator);

/** These joins pull rows from both children, so neither child can be compiled together with them. */
export const splitsFromChildren = (plan: Plan): boolean =>
  plan.operator === "SortMergeJoin" || plan.operator === "ShuffledHashJoin";
