import { physicalText } from "../../planner/explain/physical-text.ts";
import { printExpression } from "../../planner/expressions/print.ts";
import { planQuery, type QueryRequest } from "../../planner/index.ts";
import {
  type AdaptiveChange,
  type AdaptiveStep,
  adapt,
  assuming,
  type Measure,
  type StageOutcome,
} from "../../planner/physical/adaptive/index.ts";
import type { QueryStage } from "../../planner/physical/operators/adaptive.ts";
import type { JoinOperator } from "../../planner/physical/operators/joins.ts";
import { outputPartitioning } from "../../planner/physical/properties/index.ts";
import { partitionKeys } from "../../planner/physical/properties/satisfies.ts";
import { type JoinReport, joinReport, joinsOf } from "../joins.ts";
import { withoutIds } from "../operator-line.ts";
import { keysByDescription, sourcesBelow } from "./naming.ts";

export interface AdaptiveOptions {
  /** What the learner says that stages produced, by their keys. The rest produce what the planner expected. */
  readonly outcomes: readonly (readonly [string, StageOutcome])[];
}

export type Revision =
  | { readonly kind: "joinChanged"; readonly from: JoinOperator; readonly to: JoinOperator }
  | { readonly kind: "joinRemoved"; readonly from: JoinOperator }
  | {
      readonly kind: "coalesced" | "skewSplit" | "localRead";
      readonly stage: number;
      readonly partitions: number;
      /** How many tasks read the stage, or for a split, the pieces of its skewed partition. */
      readonly tasks: number;
    };

/** A stage finishes, and Spark plans the rest again. */
export interface StageReport {
  /** Names the stage by what it does, since its number depends on how the earlier stages turn out. */
  readonly key: string;
  readonly id: number;
  readonly role: QueryStage["role"];
  readonly over: string;
  readonly keys: string;
  readonly partitions: number;
  readonly estimate: bigint;
  readonly sizeInBytes: number;
  /** It only broadcasts a shuffle that has been measured, so its size is no longer free. */
  readonly passesOn: boolean;
  readonly revisions: readonly Revision[];
  readonly turnedDown: readonly Revision[];
}

export interface AdaptiveStory {
  readonly enabled: boolean;
  readonly stages: readonly StageReport[];
  readonly initialText: string;
  readonly finalText: string;
  /** The joins of the final plan. */
  readonly joins: readonly JoinReport[];
}

function revision(change: AdaptiveChange): Revision {
  if (change.kind === "joinChanged") return { kind: change.kind, from: change.from, to: change.join.kind };
  if (change.kind === "joinRemoved") return { kind: change.kind, from: change.join.kind };
  const { reads, ...about } = change;
  const counted = change.kind === "skewSplit" ? reads.filter(({ kind }) => kind === "skewSplit") : reads;
  return { ...about, tasks: counted.length };
}

function describe(stage: QueryStage): Pick<StageReport, "role" | "over" | "keys" | "passesOn"> {
  const { role, child } = stage;
  const keys = role === "Shuffle" ? (partitionKeys(outputPartitioning(stage)) ?? []) : [];
  return {
    role,
    over: sourcesBelow(stage),
    keys: withoutIds(keys.map(printExpression).join(", ")),
    passesOn: child.kind === "BroadcastExchange" && ["QueryStage", "AQEShuffleRead"].includes(child.child.kind),
  };
}

/** Plans a query again after each stage, as if the stages had produced what the learner says. */
export function adaptiveStory(request: QueryRequest, { outcomes }: AdaptiveOptions): AdaptiveStory {
  const execution = planQuery(request);
  const given = new Map(outcomes);
  const keys = new Map<number, string>();
  const keyOf = keysByDescription();
  const measure: Measure = (started) => {
    const { id } = started.stage;
    const key = keyOf(describe(started.stage));
    keys.set(id, key);
    const outcome = given.get(key);
    return assuming(new Map(outcome && [[id, outcome]]))(started);
  };
  const report = ({ stage, partitions, estimate, statistics, changes, turnedDown }: AdaptiveStep): StageReport => ({
    ...describe(stage),
    key: keys.get(stage.id) ?? "",
    id: stage.id,
    partitions,
    estimate,
    sizeInBytes: statistics.sizeInBytes,
    revisions: changes.map(revision),
    turnedDown: turnedDown.map(revision),
  });

  const { steps, plan } = adapt(execution, measure);
  return {
    enabled: execution.context.settings.adaptive,
    stages: steps.map(report),
    initialText: physicalText(execution.executedPlan),
    finalText: physicalText(plan).replace(/^\+- == Initial Plan ==$.*/ms, ""),
    joins: joinsOf(plan).map(joinReport),
  };
}
