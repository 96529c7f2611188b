import type { APIContext } from "astro";
import { type Locale, toLocale } from "../../text/index.ts";
import { findPage, loadCourse, pagePath } from "../course.ts";
import type { Page } from "../lessons/page.ts";

/** `Astro` in a component, or a middleware's context. */
type PageContext = Pick<APIContext, "url">;

export interface TopicLink {
  readonly topic: string;
  readonly title: string;
  readonly href: string;
}

export const BASE = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** Which of the course's locales the page is in. */
export function contentLocale({ url }: PageContext): string {
  const { locales } = loadCourse();
  return locales.find((locale) => `${url.pathname}/`.startsWith(`${BASE}${locale}/`)) ?? locales[0];
}

/** The language of the page's interface text. */
export function pageLocale(context: PageContext): Locale {
  return toLocale(contentLocale(context));
}

/** The address of a page, such as `playground` or `chapter/lesson`, in the language of this one. */
export function pageHref(context: PageContext, id: string): string {
  return BASE + pagePath(loadCourse(), id.replace(/\/$/, "") || "index", contentLocale(context));
}

/** The file being rendered. Undefined on a built-in page. */
export function currentLesson(context: PageContext): Page | undefined {
  const course = loadCourse();
  const home = pageHref(context, "index");
  const id = decodeURI(context.url.pathname).slice(home.length).replace(/\/$/, "") || "index";
  return findPage(course, id, contentLocale(context));
}

/** For each topic, the first lesson that teaches it. */
export function topicLinks(context: PageContext): TopicLink[] {
  const course = loadCourse();
  const links = new Map<string, TopicLink>();
  for (const { id, frontmatter } of course.pages) {
    const { title } = findPage(course, id, contentLocale(context))?.frontmatter ?? frontmatter;
    for (const topic of frontmatter.topics) {
      if (!links.has(topic)) links.set(topic, { topic, title, href: pageHref(context, id) });
    }
  }
  return [...links.values()];
}
