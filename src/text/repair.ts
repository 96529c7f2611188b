import { repair as en } from "./en/repair.ts";
import { localized } from "./index.ts";
import { repair as zh } from "./zh/repair.ts";

export const repairText = localized({ en, zh });
