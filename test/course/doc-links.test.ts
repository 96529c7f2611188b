import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { outlineOf } from "../../src/course/lessons/outline.ts";
import { packageFile } from "../../src/course/package-root.ts";

const parser = unified().use(remarkParse).use(remarkGfm);
const outline = (file: string) => outlineOf(parser.parse(readFileSync(file, "utf8")), file);
const pages = readdirSync(packageFile("docs")).filter((name) => name.endsWith(".md"));

test.each(["README.md", ...pages.map((name) => `docs/${name}`)])("every link in %s lands", (name) => {
  const file = packageFile(name);
  const broken = outline(file).links.filter(({ url }) => {
    if (/^https?:/.test(url)) return false;
    const [path, heading] = url.split("#");
    const target = path ? resolve(dirname(file), path) : file;
    return !existsSync(target) || (heading !== undefined && !outline(target).anchors.has(heading));
  });
  expect(broken.map(({ url }) => url)).toEqual([]);
});
