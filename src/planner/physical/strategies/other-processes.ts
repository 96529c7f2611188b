import type { Strategy } from "./strategy.ts";

/** The optimizer has already lifted Python UDFs into a node of their own, as their rows must leave the JVM. */
export const pythonEvals: Strategy = {
  name: "PythonEvals",
  apply: (plan, planner) => (plan.kind === "EvalPython" ? { ...plan, child: planner.plan(plan.child) } : undefined),
};

/** `SELECT TRANSFORM ... USING` pipes each partition through a program. */
export const sparkScripts: Strategy = {
  name: "SparkScripts",
  apply: (plan, planner) =>
    plan.kind === "ScriptTransformation" ? { ...plan, child: planner.plan(plan.child) } : undefined,
};
