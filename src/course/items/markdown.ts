import { createMarkdownProcessor } from "@astrojs/markdown-remark";

// The colours are variables, which the cards' styles set for light and dark.
const processor = createMarkdownProcessor({ shikiConfig: { theme: "css-variables", wrap: true } });

export const markdownHtml = async (markdown: string): Promise<string> =>
  (await (await processor).render(markdown)).code;
