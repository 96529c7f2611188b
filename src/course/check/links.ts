import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unescape as decode } from "node:querystring";
import { builtInPages } from "../astro/built-in.ts";
import { type Course, findPage } from "../course.ts";
import { chooseFrom, collect, fail } from "../files/problems.ts";
import { isFileLink, linkTarget } from "../lessons/links.ts";
import { type Link, readOutline } from "../lessons/outline.ts";
import type { Page } from "../lessons/page.ts";

export function checkLink(link: Link, page: Page, course: Course): void {
  const target = linkTarget(link.url, page);
  // An included lesson's link to a chapter that was left out becomes plain text.
  if (!target || page.root !== course.root) return;
  if (link.isImage) {
    if (!link.url.startsWith("/") && existsSync(resolve(dirname(page.file), decode(link.url)))) return;
    fail(link, `Expected an image at "${link.url}", found none.`, "Give its path from this file: ./picture.svg");
  }
  if (isFileLink(target)) {
    if (existsSync(join(course.root, "public", target.id))) return;
    fail(link, `Expected the file public/${target.id}, found none.`, "Put it there, or correct the link.");
  }
  if (builtInPages().has(target.id)) return;

  const linked = findPage(course, target.id, page.locale);
  if (!linked) {
    const paths = [...course.pages.map(({ id }) => id), ...builtInPages().keys()].map((id) => `/${id}/`);
    const meant = target.id.replace(/(^|\/)\d+-/g, "$1").replace(`${page.locale}/`, "");
    fail(link, `Expected a link to a page of the course, found "${link.url}".`, chooseFrom(`/${meant}/`, paths));
  }
  const anchors = collect([], () => readOutline(linked.file).anchors);
  const anchor = decode(target.hash.slice(1));
  if (anchor !== "" && anchors && !anchors.has(anchor)) {
    fail(link, `Expected a heading of /${linked.id}/, found "#${anchor}".`, chooseFrom(anchor, anchors));
  }
}
