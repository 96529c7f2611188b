import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { planGrammar } from "../astro/plan-grammar.ts";

// The colours are variables, which the cards' styles set for light and dark.
const processor = createMarkdownProcessor({
  shikiConfig: { theme: "css-variables", langs: [planGrammar], wrap: true },
});

export const markdownHtml = async (markdown: string): Promise<string> =>
  (await (await processor).render(markdown)).code;
