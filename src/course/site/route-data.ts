import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineRouteMiddleware, type StarlightRouteData } from "@astrojs/starlight/route-data";
import { siteText } from "../../text/site.ts";
import { findPage, loadCourse } from "../course.ts";
import logo from "./logo.svg";
import { contentLocale, pageHref, pageLocale } from "./page.ts";

type Entry = StarlightRouteData["sidebar"][number];
type Link = Extract<Entry, { type: "link" }>;

/** The navigation, and previous and next, from the course's files. */
export const onRequest = defineRouteMiddleware((context) => {
  const course = loadCourse();
  const locale = contentLocale(context);
  const text = siteText(pageLocale(context));
  const here = decodeURI(context.url.pathname).replace(/\/?$/, "/");

  const link = (id: string, label: string): Link => {
    const href = pageHref(context, id);
    return { type: "link", label, href, isCurrent: href === here, badge: undefined, attrs: {} };
  };
  const pageLink = (id: string): Link => {
    const frontmatter = findPage(course, id, locale)?.frontmatter;
    return link(id, frontmatter?.label ?? frontmatter?.title ?? id);
  };
  const group = (label: string, entries: Link[]): Entry & { entries: Link[] } => {
    return { type: "group", label, entries, collapsed: false, badge: undefined };
  };

  const outsideChapters = course.pages.filter((page) => !page.chapter && page.locale === course.locales[0]);
  const home = outsideChapters.filter(({ id }) => id === "index").map(({ id }) => pageLink(id));
  const reference = outsideChapters.filter(({ id }) => id !== "index").map(({ id }) => pageLink(id));
  const tools = Object.entries(text.pages).map(([id, label]) => link(id, label));
  const chapters = course.chapters.map(({ id, titles, lessons }) =>
    group(titles.get(locale) ?? titles.get(course.locales[0]) ?? id, lessons.map(pageLink)),
  );

  const route = context.locals.starlightRoute;
  const icon = route.head.find(({ attrs }) => attrs?.rel === "shortcut icon");
  if (icon?.attrs && !existsSync(join(course.root, "public/favicon.svg"))) icon.attrs.href = logo.src;
  route.sidebar = [...home, ...chapters, group(text.tools, [...tools, ...reference])];
  const path = [...home, ...chapters.flatMap((chapter) => chapter.entries)];
  const position = path.findIndex((entry) => entry.isCurrent);
  route.pagination = { prev: path[position - 1], next: position < 0 ? undefined : path[position + 1] };
});
