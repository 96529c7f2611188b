import { plan as en } from "./en/plan.ts";
import { localized } from "./index.ts";
import { plan as zh } from "./zh/plan.ts";

export const planLabels = localized({ en, zh });
