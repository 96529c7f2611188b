import type { LogicalPlan } from "../logical/plan.ts";
import { sizeDerivation } from "./derivation.ts";
import type { Statistics } from "./size-rule.ts";

export type { Statistics };

/** The size that JoinSelection compares with the broadcast threshold. */
export const statistics: (plan: LogicalPlan) => Statistics = sizeDerivation;
