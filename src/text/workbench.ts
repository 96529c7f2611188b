import { workbench as en } from "./en/workbench.ts";
import { localized } from "./index.ts";
import { workbench as zh } from "./zh/workbench.ts";

export const workbenchText = localized({ en, zh });
