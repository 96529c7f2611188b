import { race as en } from "./en/race.ts";
import { localized } from "./index.ts";
import { race as zh } from "./zh/race.ts";

export const raceText = localized({ en, zh });
