import { optimizerRules as enOptimizer } from "./en/optimizer-rules.ts";
import { physicalRules as enPhysical } from "./en/physical-rules.ts";
import { type Locale, localized } from "./index.ts";
import { optimizerRules as zhOptimizer } from "./zh/optimizer-rules.ts";
import { physicalRules as zhPhysical } from "./zh/physical-rules.ts";

const sentences = localized({
  en: new Map(Object.entries({ ...enOptimizer, ...enPhysical })),
  zh: new Map(Object.entries({ ...zhOptimizer, ...zhPhysical })),
});

/** What a rule or strategy does, in a sentence. */
export const ruleSentence = (rule: string, locale: Locale): string | undefined => sentences(locale).get(rule);
