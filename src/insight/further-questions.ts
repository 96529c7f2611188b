import { planQuery, type QueryRequest } from "../planner/index.ts";
import { type DecisionMap, decisionMap } from "./decision-map.ts";
import { difference } from "./difference.ts";
import { type AboutJoin, aboutJoin } from "./joins.ts";
import type { Phase } from "./phases.ts";
import { planView } from "./plan-view.ts";
import { undeclaredTables } from "./undeclared.ts";

export { planningSteps as steps } from "./steps.ts";

export const undeclared = (request: QueryRequest, _: object): ReturnType<typeof undeclaredTables> =>
  undeclaredTables(request);

export const map = (request: QueryRequest, { join }: { readonly join: number }): AboutJoin<DecisionMap | undefined> =>
  aboutJoin(planQuery(request), join, (planned) => decisionMap(request, planned));

interface Comparison {
  readonly pinned?: QueryRequest | undefined;
  readonly phase: Phase;
}

export const compare = (
  request: QueryRequest,
  { pinned = request, phase }: Comparison,
): ReturnType<typeof difference> => difference(planView(pinned, { phase }), planView(request, { phase }));
