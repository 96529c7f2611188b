import { relative, sep } from "node:path";
import { docsSchema } from "@astrojs/starlight/schema";
import type { Loader, LoaderContext } from "astro/loaders";
import { loadCourse, pagePath } from "../course.ts";
import { forgetFiles } from "../files/cache.ts";
import { collect, type Problem, problemText } from "../files/problems.ts";

async function storePages({ store, parseData, generateDigest, logger }: LoaderContext): Promise<void> {
  const problems: Problem[] = [];
  const course = collect(problems, () => loadCourse());
  for (const problem of course?.problems ?? problems) logger.error(problemText(problem));
  if (!course) return;

  const gone = new Set(store.keys());
  for (const { id: pageId, locale, file, frontmatter } of course.pages) {
    const id = pagePath(course, pageId, locale).slice(0, -1) || "index";
    const { title, description, wide } = frontmatter;
    const data = await parseData({ id, data: { title, description, ...(wide && { tableOfContents: false }) } });
    const filePath = relative(course.root, file).replaceAll(sep, "/");
    const digest = generateDigest(filePath + JSON.stringify(frontmatter));
    store.set({ id, data, filePath, digest, deferredRender: true });
    gone.delete(id);
  }
  for (const id of gone) store.delete(id);
}

const loader: Loader = {
  name: "planlab",
  async load(context) {
    await storePages(context);
    context.watcher?.on("all", (_, file) => {
      if (!file.endsWith(".mdx")) return;
      forgetFiles();
      void storePages(context);
    });
  },
};

/** The course's pages, as the `docs` collection that Starlight renders. */
export const lessons = { type: "content_layer" as const, loader, schema: docsSchema() };
