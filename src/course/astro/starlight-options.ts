import { dirname, resolve } from "node:path";
import type { StarlightUserConfig } from "@astrojs/starlight/types";
import { configFile } from "../config.ts";
import type { Course } from "../course.ts";
import { packageFile } from "../package-root.ts";

/** Starlight's Chinese interface is filed under zh-CN. */
function languageTag(locale: string): string {
  return locale === "zh" ? "zh-CN" : String(new Intl.Locale(locale));
}

function languageName(locale: string): string {
  return locale === "zh" ? "简体中文" : (new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale);
}

function titles({ title, locales }: Course): string | Record<string, string> {
  if (typeof title === "string") return title;
  const [fallback = ""] = Object.values(title);
  return Object.fromEntries(locales.map((locale) => [languageTag(locale), title[locale] ?? fallback]));
}

export function starlightOptions(course: Course): StarlightUserConfig {
  const site = (file: string): string => packageFile("src/course/site", file);
  const locales = course.locales.map((locale, index) => [
    index === 0 ? "root" : locale,
    { label: languageName(locale), lang: languageTag(locale) },
  ]);
  return {
    title: titles(course),
    description: course.description,
    logo: { src: course.logo ? resolve(dirname(configFile(course.root)), course.logo) : site("logo.svg") },
    locales: Object.fromEntries(locales),
    // The navigation is made per request, in route-data.ts, so that a new file needs no restart.
    sidebar: [],
    routeMiddleware: site("route-data.ts"),
    components: {
      PageTitle: site("PageTitle.astro"),
      Footer: site("Footer.astro"),
      SocialIcons: site("HeaderLinks.astro"),
    },
    customCss: ["tokens", "starlight", "prose", "controls"].map((name) => packageFile(`src/ui/theme/${name}.css`)),
    expressiveCode: false,
    markdown: { headingLinks: false, processedDirs: course.sources.map(({ root }) => resolve(root, "content")) },
  };
}
