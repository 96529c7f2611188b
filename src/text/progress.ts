import { progress as en } from "./en/progress.ts";
import { localized } from "./index.ts";
import { progress as zh } from "./zh/progress.ts";

export const progressText = localized({ en, zh });
