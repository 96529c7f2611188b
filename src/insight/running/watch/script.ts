import type { Side } from "../../../planner/physical/strategies/join-choice.ts";
import type { Row } from "../../../planner/types/value.ts";

/** What happens in one step. The rows that it is about are in the step's `focus`. */
export type Action =
  /** `apart` says that the two rows in focus have equal keys, and are in different tasks. */
  | { readonly kind: "scan"; readonly apart: boolean }
  | { readonly kind: "shuffle"; readonly side: Side; readonly task: number }
  | { readonly kind: "broadcast" | "replicate" | "sort" | "build"; readonly side: Side }
  | { readonly kind: "stay"; readonly side: Side; readonly because: "streamed" | "partitioned" | "omitted" }
  | { readonly kind: "noSort"; readonly side: Side; readonly because: "sorted" | "omitted" }
  /** From here on, the first row in focus is the streamed one. */
  | { readonly kind: "compare"; readonly order: number }
  | { readonly kind: "pair"; readonly matched: boolean }
  | { readonly kind: "probe" | "sameKey" | "passed" | "alone" }
  | { readonly kind: "end" };

export type Chapter =
  "scan" | "shuffle" | "broadcast" | "replicate" | "stay" | "sort" | "build" | "merge" | "probe" | "loop" | "end";

export interface Step {
  readonly chapter: Chapter;
  readonly action: Action;
  /** Indexes into the film's tokens. */
  readonly focus: readonly number[];
}

/** Where a token is from a step on: its task, and how far down that task's list. */
export interface Stop {
  readonly from: number;
  readonly task: number;
  readonly slot: number;
}

/** A row on screen. One that several tasks read has a token for each. */
export interface Token {
  readonly side: Side;
  readonly key: string | null;
  /** Another of its cells, to know it by. */
  readonly label: string;
  /** The same for equal keys. */
  readonly hue: number;
  /** The first is where it is read, and the rest are in the task that joins it. */
  readonly stops: Stop[];
}

/** A row of the result, by the tokens that it was made from. */
export interface Product extends Stop, Readonly<Record<Side, number | undefined>> {}

/** Collects a film's steps, and keeps track of which token stands for a row in a task. */
export class Script {
  readonly tokens: Token[] = [];
  readonly steps: Step[] = [];
  readonly products: Product[] = [];
  /** The row of each token. */
  readonly rows: Row[] = [];

  /** The index of the step that will be added next. */
  get now(): number {
    return this.steps.length;
  }

  add(chapter: Chapter, action: Action, focus: readonly number[] = []): number {
    return this.steps.push({ chapter, action, focus }) - 1;
  }

  enter(row: Row, token: Token): number {
    this.rows.push(row);
    return this.tokens.push(token) - 1;
  }

  /** The row's token in that task, or else its first. */
  tokenOf(row: Row, task?: number): number {
    const there = this.tokens.findIndex(({ stops }, index) => this.rows[index] === row && stops[1]?.task === task);
    return there >= 0 ? there : this.rows.indexOf(row);
  }

  /** Moves a row in the next step. If it has gone to another task already, this task gets a copy. */
  move(row: Row, task: number, slot: number): number {
    const index = this.tokenOf(row, task);
    const token = this.tokens[index];
    const stop = { from: this.now, task, slot };
    if (token?.stops[1] && token.stops[1].task !== task) {
      return this.enter(row, { ...token, stops: [...token.stops.slice(0, 1), stop] });
    }
    token?.stops.push(stop);
    return index;
  }
}
