import type { QueryStage, StageStatistics } from "../operators/adaptive.ts";
import { type AnyExchange, isExchange } from "../operators/exchanges.ts";
import type { PhysicalPlan } from "../plan.ts";
import { applyColumnarRules } from "../preparations/apply-columnar-rules.ts";
import { collapseCodegenStages } from "../preparations/collapse-codegen-stages.ts";
import { applyRules } from "../preparations/index.ts";
import { output } from "../properties/index.ts";
import { meetsRequirements } from "../requirements.ts";
import { resultNumbering } from "../result-key.ts";
import { physicalPlans } from "../tree.ts";
import { coalesceShufflePartitions } from "./coalesce-shuffle-partitions.ts";
import { optimizeShuffleWithLocalRead } from "./optimize-shuffle-with-local-read.ts";
import { optimizeSkewInRebalancePartitions } from "./optimize-skew.ts";
import type { AdaptiveQuery } from "./replan.ts";
import { exchangeOf, logicalOf } from "./stages.ts";

const READ_RULES = [optimizeSkewInRebalancePartitions, coalesceShufflePartitions, optimizeShuffleWithLocalRead];

/** Whether every stage that this part of the plan reads has finished. */
export const isReady = (plan: PhysicalPlan): boolean =>
  !physicalPlans.some(plan, (node) => isExchange(node) || (node.kind === "QueryStage" && !node.statistics));

/** Cuts stages off the bottom of a plan as their inputs become ready, and keeps track of which have finished. */
export class StageScheduler {
  /** Oldest first. A stage that only shares another's result is not among them. */
  readonly running: QueryStage[] = [];
  readonly #query: AdaptiveQuery;
  readonly #finishingRules = [applyColumnarRules, collapseCodegenStages()];
  readonly #numberOf = resultNumbering();
  readonly #exchanges = new Map<number, AnyExchange>();
  readonly #measured = new Map<AnyExchange | undefined, StageStatistics>();
  #nextId = 0;

  constructor(query: AdaptiveQuery) {
    this.#query = query;
  }

  startStages(plan: PhysicalPlan): PhysicalPlan {
    const next = physicalPlans.mapChildren(plan, (child) => this.startStages(child));
    return isExchange(next) && isReady(next.child) ? this.#start(next) : next;
  }

  /** Gives the plan with the measurements on the stage, and on those that share its result. */
  finish(stage: QueryStage, statistics: StageStatistics, plan: PhysicalPlan): PhysicalPlan {
    this.running.splice(this.running.indexOf(stage), 1);
    this.#measured.set(exchangeOf(stage), statistics);
    return physicalPlans.transformUp(plan, {
      QueryStage: (other) => (exchangeOf(other) === exchangeOf(stage) ? { ...other, statistics } : undefined),
    });
  }

  resultStage(plan: PhysicalPlan): QueryStage {
    return {
      kind: "QueryStage",
      role: "Result",
      id: this.#nextId++,
      child: this.#compile(plan, this.#query.isSound),
    };
  }

  /** Decides how the stage reads its inputs, keeping only what leaves it correct, and then generates its code. */
  #compile(plan: PhysicalPlan, isSound: (plan: PhysicalPlan) => boolean): PhysicalPlan {
    const reading = READ_RULES.reduce((before, rule) => {
      const after = rule.apply(before, this.#query.context);
      return isSound(after) ? after : before;
    }, plan);
    return applyRules(reading, this.#finishingRules, this.#query.context);
  }

  #start(planned: AnyExchange): QueryStage {
    const exchange = { ...planned, child: this.#compile(planned.child, meetsRequirements) };
    const role = exchange.kind === "Exchange" ? "Shuffle" : "Broadcast";
    const stage = { kind: "QueryStage", role, logical: logicalOf(planned) } as const;
    const earlier = this.#query.context.settings.exchangeReuse && this.#exchanges.get(this.#numberOf(exchange));
    if (earlier) {
      // Spark sees the repetition only once it has numbered and compiled the stage, unless that changed nothing.
      if (exchange.child !== planned.child) this.#nextId++;
      const child: PhysicalPlan = { kind: "ReusedExchange", output: output(exchange), exchange: earlier };
      return { ...stage, id: this.#nextId++, child, statistics: this.#measured.get(earlier) };
    }
    this.#exchanges.set(this.#numberOf(exchange), exchange);
    const started = { ...stage, id: this.#nextId++, child: exchange };
    this.running.push(started);
    return started;
  }
}
