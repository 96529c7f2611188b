import { readFileSync } from "node:fs";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { packageFile } from "../../src/course/package-root.ts";

/** The fences of a page in docs/. One with a title is a file to write at that path. */
export function docFences(name: string) {
  const { children } = unified()
    .use(remarkParse)
    .parse(readFileSync(packageFile(`docs/${name}.md`), "utf8"));
  return children
    .filter((node) => node.type === "code")
    .map(({ lang, meta, value }) => ({ lang, value, path: /title="(.*)"/.exec(meta ?? "")?.[1] }));
}

export function docFiles(name: string): Record<string, string> {
  return Object.fromEntries(docFences(name).flatMap(({ path, value }) => (path ? [[path, `${value}\n`]] : [])));
}
