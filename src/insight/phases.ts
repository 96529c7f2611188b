export const PHASES = ["parsed", "analyzed", "optimized", "sparkPlan", "physical"] as const;

export type Phase = (typeof PHASES)[number];
