export { output } from "./output.ts";
export { outputOrdering } from "./output-ordering.ts";
export { outputPartitioning } from "./output-partitioning.ts";
export { requiredChildDistribution, requiredChildOrdering } from "./required.ts";
