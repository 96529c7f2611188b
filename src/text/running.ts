import { running as en } from "./en/running.ts";
import { localized } from "./index.ts";
import { running as zh } from "./zh/running.ts";

export const runningText = localized({ en, zh });
