export const LOCALES = ["en", "zh"] as const;

export type Locale = (typeof LOCALES)[number];

/** The locale for a language tag such as `zh-CN`. A language without interface text gets English. */
export function toLocale(tag: string | undefined): Locale {
  return LOCALES.find((locale) => locale === tag?.toLowerCase().split("-")[0]) ?? "en";
}

/** One area's text in every locale. Areas are looked up separately, so that a page loads only those that it shows. */
export function localized<Text>(texts: Readonly<Record<Locale, Text>>): (locale: Locale) => Text {
  return (locale) => texts[locale];
}
