import { dirname, relative, resolve, sep } from "node:path";
import { unescape as decode } from "node:querystring";
import { type Page, slugOf } from "./page.ts";

export interface PageLink {
  /** The id of a page, or the path of a file in `public/`. */
  readonly id: string;
  /** With its `#`, or empty. */
  readonly hash: string;
}

/** Where a link points within the course: `/chapter/lesson/`, `../02-chapter/01-lesson.mdx` or `#heading`. */
export function linkTarget(url: string, from: Page): PageLink | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url)) return undefined;
  const [, encoded = "", hash = ""] = /^([^#]*)(.*)$/.exec(url) ?? [];
  const path = decode(encoded);
  if (path === "") return { id: from.id, hash };
  if (path.startsWith("/")) return { id: path.replace(/^\/|\/$/g, "") || "index", hash };
  const target = relative(resolve(from.root, "content", from.locale), resolve(dirname(from.file), path));
  return { id: target.split(sep).map(slugOf).join("/"), hash };
}

export function isFileLink({ id }: PageLink): boolean {
  return /\.\w+$/.test(id);
}
