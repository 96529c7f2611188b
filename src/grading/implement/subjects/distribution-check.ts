import { ascending, attribute } from "../../../planner/expressions/build.ts";
import type { Attribute } from "../../../planner/expressions/expression.ts";
import type { Distribution, Partitioning } from "../../../planner/physical/partitioning.ts";
import { satisfies } from "../../../planner/physical/properties/satisfies.ts";
import { INT } from "../../../planner/types/data-type.ts";
import type { Random } from "../../random.ts";
import type { Json } from "../../sandbox/sandbox.ts";
import type { Subject } from "./subject.ts";

const COLUMNS = ["a", "b", "c"].map((name, id) => attribute(name, id, INT));
const COUNT = 200;
const mode = { kind: "identity" } as const;

/** As the learner's code sees it, and as the planner does. */
type Pair<T> = readonly [plain: Json, real: T];

const drawKeys = (random: Random): Attribute[] => random.shuffle(COLUMNS).slice(0, random.pick([1, 1, 2, 2, 3]));
const names = (keys: readonly Attribute[]): string[] => keys.map(({ name }) => name);

function drawPartitioning(kind: Partitioning["kind"], random: Random): Pair<Partitioning> {
  const keys = drawKeys(random);
  switch (kind) {
    case "hash":
      return [
        { kind, keys: names(keys) },
        { kind, keys, count: COUNT },
      ];
    case "range":
      return [
        { kind, keys: names(keys) },
        { kind, order: keys.map(ascending), count: COUNT },
      ];
    case "collection": {
      const pairs = [drawPartitioning("hash", random), drawPartitioning("hash", random)];
      return [
        { kind, partitionings: pairs.map(([plain]) => plain) },
        { kind, partitionings: pairs.map(([, real]) => real) },
      ];
    }
    case "broadcast":
      return [{ kind }, { kind, mode }];
    case "single":
      return [{ kind }, { kind }];
    default:
      return [{ kind }, { kind, count: COUNT }];
  }
}

function drawDistribution(group: string, random: Random): Pair<Distribution> {
  const keys = drawKeys(random);
  if (group === "ordered")
    return [
      { kind: group, keys: names(keys) },
      { kind: group, order: keys.map(ascending) },
    ];
  if (group !== "keyless")
    return [
      { kind: "clustered", keys: names(keys) },
      { kind: "clustered", keys },
    ];
  const kind = random.pick(["unspecified", "allTuples", "broadcast"] as const);
  return [{ kind }, kind === "broadcast" ? { kind, mode } : { kind }];
}

const KINDS = ["hash", "hash", "range", "range", "range", "single", "roundRobin", "unknown", "broadcast"] as const;

export const distributionCheck: Subject = {
  groups: ["keyless", "clustered", "ordered", "collections"],
  draw(group, random) {
    const [offered, partitioning] = drawPartitioning(
      group === "collections" ? "collection" : random.pick(KINDS),
      random,
    );
    const [required, distribution] = drawDistribution(group, random);
    return { args: [offered, required], expected: satisfies(partitioning, distribution) };
  },
};
