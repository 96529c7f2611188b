import type { Partitions } from "../../../executor/operator.ts";
import type { PhysicalPlan } from "../../../planner/index.ts";
import { isShuffledJoin } from "../../../planner/physical/operators/joins.ts";
import type { Side } from "../../../planner/physical/strategies/join-choice.ts";
import type { Miniature, Take } from "./miniature.ts";
import type { Script } from "./script.ts";

const outputOf = (take: Take, operator: PhysicalPlan): Partitions =>
  take.eventsOf(operator).flatMap((event) => (event.kind === "output" ? [event.rows] : []));

/** Puts each list of rows into the task with its number. */
const place = (script: Script, tasks: Partitions): number[] =>
  tasks.flatMap((rows, task) => rows.map((row, slot) => script.move(row, task, slot)));

/** How one side's rows get to the tasks that join them. */
export function filmArrival(script: Script, scene: Miniature, take: Take, side: Side): void {
  const { exchange } = take.sides[side];
  const { partitions, exchange: planned } = scene[side];
  if (exchange?.kind === "Exchange") {
    const shuffled = outputOf(take, exchange);
    const sends = take.eventsOf(exchange).filter((event) => event.kind === "send");
    for (const [task, sent] of Map.groupBy(sends, ({ partition }) => partition)) {
      const moved = sent.map(({ row, to }) => script.move(row, to, shuffled[to]?.indexOf(row) ?? 0));
      script.add("shuffle", { kind: "shuffle", side, task }, moved);
    }
  } else if (exchange) {
    const everything = outputOf(take, exchange).flat();
    const copies = partitions.map(() => everything);
    script.add("broadcast", { kind: "broadcast", side }, place(script, copies));
  } else if (take.join.kind === "CartesianProduct") {
    const pairs = scene.left.partitions.flatMap((left) => scene.right.partitions.map((right) => ({ left, right })));
    const copies = pairs.map((pair) => pair[side]);
    script.add("replicate", { kind: "replicate", side }, place(script, copies));
  } else {
    const because = planned ? "omitted" : isShuffledJoin(take.join) ? "partitioned" : "streamed";
    script.add("stay", { kind: "stay", side, because }, place(script, partitions));
  }
}

export function filmSort(script: Script, scene: Miniature, take: Take, side: Side): void {
  const { sort } = take.sides[side];
  if (sort) script.add("sort", { kind: "sort", side }, place(script, outputOf(take, sort)));
  else script.add("sort", { kind: "noSort", side, because: scene[side].sort ? "omitted" : "sorted" });
}
