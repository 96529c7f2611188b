import { join, sep } from "node:path";
import type { ViteUserConfig } from "astro";
import type { Course } from "../course.ts";
import { forgetFiles } from "../files/cache.ts";

type VitePlugin = NonNullable<ViteUserConfig["plugins"]>[number];

/** Quizzes, exercises and catalogs are read rather than imported, so Vite cannot know that pages depend on them. */
export function hotReload({ sources }: Course): VitePlugin {
  const folders = sources.flatMap(({ root }) => [join(root, "content"), join(root, "exercises")]);
  return {
    name: "planlab:hot-reload",
    configureServer({ watcher, hot }) {
      watcher.add(folders).on("all", (_, file) => {
        if (!folders.some((folder) => file.startsWith(folder + sep))) return;
        forgetFiles();
        if (!file.endsWith(".mdx")) hot.send({ type: "full-reload" });
      });
    },
  };
}
