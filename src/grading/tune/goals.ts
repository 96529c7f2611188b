import { withoutIds } from "../../insight/operator-line.ts";
import { nodeText } from "../../planner/explain/physical-node.ts";
import { type TextTree, treeText } from "../../planner/explain/tree-text.ts";
import type { PhysicalPlan, QueryExecution } from "../../planner/index.ts";
import { isJoin, type PhysicalJoin } from "../../planner/physical/operators/joins.ts";
import { physicalPlans } from "../../planner/physical/tree.ts";
import { formatBytes } from "../../planner/statistics/format.ts";
import { gradingText } from "../../text/grading.ts";
import type { Locale } from "../../text/index.ts";
import type { Finding } from "../grade.ts";
import { buildSideOf, joinsOf, operatorsOf, reads, tablesUnder } from "../plan-facts.ts";
import { operatorName } from "../repair/board.ts";
import type { Goal } from "../schema/exercise.ts";

type Text = ReturnType<typeof gradingText>["tune"];

const INCIDENTAL = new Set(["Project", "Filter", "ColumnarToRow", "AdaptiveSparkPlan"]);

/** The operators that do the work. Which side of an inner join is written first makes no difference. */
function shape(plan: PhysicalPlan): TextTree {
  const children = physicalPlans.children(plan).map(shape);
  if (children[0] && INCIDENTAL.has(plan.kind)) return children[0];
  if (plan.kind === "FileScan") return { line: `FileScan ${plan.table.name}`, children };
  if (!isJoin(plan)) return { line: plan.kind, children };
  const side = buildSideOf(plan);
  const line = `${plan.kind} ${plan.joinType}${side ? `, build ${tablesUnder(plan[side]).sort().join(" ")}` : ""}`;
  const inAnyOrder = children.toSorted((a, b) => (treeText(a) < treeText(b) ? -1 : 1));
  return { line, children: plan.joinType === "Inner" ? inAnyOrder : children };
}

/** Every join that the goal names must meet it, so a second join added for show gains nothing. */
function joinFinding(
  goal: Extract<Goal, { goal: "join" | "build" }>,
  plan: PhysicalPlan,
  text: Text,
): Finding | undefined {
  const expected = goal.goal === "join" ? goal.operator : goal.table;
  const miss = (join: PhysicalJoin): string | undefined => {
    if (goal.goal === "join") return join.kind === goal.operator ? undefined : join.kind;
    const side = buildSideOf(join);
    if (!side) return text.noBuildSide(join.kind);
    return reads(join[side], goal.table) ? undefined : tablesUnder(join[side]).join(", ");
  };
  const joins = joinsOf(plan, goal.of);
  const found = joins.length === 0 ? text.noSuchJoin : joins.map(miss).find((each) => each !== undefined);
  return found === undefined ? undefined : { expected, found };
}

function countFinding(
  found: number,
  least: number | undefined,
  most: number | undefined,
  text: Text,
): Finding | undefined {
  const isInRange = found >= (least ?? 0) && found <= (most ?? found);
  return isInRange ? undefined : { expected: text.range(least, most), found: String(found) };
}

function broadcastFinding(atMost: number, plan: PhysicalPlan): Finding | undefined {
  for (const join of joinsOf(plan, undefined)) {
    if (join.kind !== "BroadcastHashJoin" && join.kind !== "BroadcastNestedLoopJoin") continue;
    const { sizeInBytes } = join.choice.facts[join.buildSide];
    const found = `${formatBytes(sizeInBytes)} (${tablesUnder(join[join.buildSide]).join(", ")})`;
    if (sizeInBytes > atMost) return { expected: `≤ ${formatBytes(BigInt(atMost))}`, found };
  }
  return undefined;
}

function measure(goal: Goal, plan: PhysicalPlan, solution: PhysicalPlan, text: Text): Finding | undefined {
  switch (goal.goal) {
    case "join":
    case "build":
      return joinFinding(goal, plan, text);
    case "exchanges":
      return countFinding(
        operatorsOf(plan).filter(({ kind }) => kind === "Exchange").length,
        undefined,
        goal.atMost,
        text,
      );
    case "broadcastSize":
      return broadcastFinding(goal.atMost, plan);
    case "sameShape": {
      const [expected, found] = [solution, plan].map((each) => treeText(shape(each)).trimEnd());
      return expected === found ? undefined : { expected, found };
    }
    case "operators": {
      const lines = operatorsOf(plan).map((node) => withoutIds(nodeText({ ...node, codegenStage: undefined })));
      const matches = lines.filter((line) => operatorName(line) === goal.name && line.includes(goal.containing ?? ""));
      return countFinding(matches.length, goal.atLeast, goal.atMost, text);
    }
  }
}

/** Spark drops a hint in silence, and that is the usual reason why a plan did not change. */
function lostHints({ droppedHints, executedPlan }: QueryExecution, text: Text): string[] {
  const ignored = joinsOf(executedPlan, undefined).flatMap(({ choice }) => choice.ignoredHints);
  return [
    ...droppedHints.map(({ reason, name }) => text.droppedHint[reason](name.toUpperCase())),
    ...ignored
      .filter(({ cause }) => cause !== "otherSideBuilt")
      .map(({ hint }) => text.ignoredHint(hint.toUpperCase())),
  ];
}

/** How the answer's plan misses the goal, if it does. */
export function missedGoal(
  goal: Goal,
  answer: QueryExecution,
  solution: QueryExecution,
  locale: Locale,
): Finding | undefined {
  const text = gradingText(locale).tune;
  const finding = measure(goal, answer.executedPlan, solution.executedPlan, text);
  const isAboutJoins = goal.goal === "join" || goal.goal === "build";
  return finding && { ...finding, feedback: (isAboutJoins && lostHints(answer, text).join(" ")) || undefined };
}
