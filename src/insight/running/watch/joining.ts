import { streamedSide } from "../../../executor/joins/joins.ts";
import { otherSide } from "../../../planner/physical/strategies/join-sides.ts";
import type { Row } from "../../../planner/types/value.ts";
import type { Take } from "./miniature.ts";
import type { Action, Script } from "./script.ts";

/** Turns the join's events into steps. A result row appears in the step that found its two rows. */
export function filmJoin(script: Script, { join, eventsOf }: Take): void {
  const side = streamedSide(join);
  const isKeyed = "leftKeys" in join;
  const chapter = join.kind === "SortMergeJoin" ? "merge" : isKeyed ? "probe" : "loop";
  const events = eventsOf(join);

  if (events.some(({ kind }) => kind === "build")) {
    const built = [...script.tokens.keys()].filter((index) => script.tokens[index]?.side !== side);
    script.add("build", { kind: "build", side: otherSide(side) }, built);
  }

  const joinStart = script.now;
  for (const event of events) {
    const task = event.partition;
    const tokens = (...rows: (Row | undefined)[]): number[] =>
      rows.flatMap((row) => (row ? script.tokenOf(row, task) : []));
    const add = (action: Action, focus: number[]): number => script.add(chapter, action, focus);
    const stepWith = (focus: number[]): number =>
      script.steps.findLastIndex((step, at) => at >= joinStart && focus.every((token) => step.focus.includes(token)));

    switch (event.kind) {
      case "compare":
        add({ kind: "compare", order: event.order }, tokens(event.streamed, event.other));
        break;
      case "probe":
        add({ kind: "probe" }, tokens(event.row, ...event.found));
        break;
      case "pair": {
        const focus = tokens(event.streamed, event.other);
        if (!isKeyed || !event.matched) add({ kind: "pair", matched: event.matched }, focus);
        else if (stepWith(focus) < 0) add({ kind: "sameKey" }, focus);
        break;
      }
      case "streamed":
        if (stepWith(tokens(event.row)) < 0) add({ kind: "passed" }, tokens(event.row));
        break;
      case "emit": {
        const focus = tokens(event.streamed, event.other);
        const from = focus.length === 2 ? stepWith(focus) : add({ kind: "alone" }, focus);
        const [streamed, other] = [event.streamed, event.other].map((row) => tokens(row)[0]);
        const [left, right] = side === "left" ? [streamed, other] : [other, streamed];
        const slot = script.products.filter((product) => product.task === task).length;
        script.products.push({ from, task, slot, left, right });
      }
    }
  }
}
