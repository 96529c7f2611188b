import { extname, posix } from "node:path";

/** An LMS serves a package under a path that is not known in advance. The site is built under this one, which then goes. */
export const SCORM_BASE = "/__planlab_base__/";

const IN_MARKUP = /\/__planlab_base__(?:\/([^"'&\s<>#?)\\]*))?/g;
const IN_SCRIPT = /(["'`])\/__planlab_base__\/?([^"'`]*)\1/g;

export const holdsUrls = (path: string): boolean => [".html", ".css", ".js"].includes(extname(path));

/** `path` is the file's, from the root of the site. */
export function withRelativeUrls(path: string, text: string): string {
  const root = `${posix.relative(posix.dirname(path), ".") || "."}/`;
  if (extname(path) === ".js") {
    // A script's relative URL would be read against whichever page loaded it.
    return text.replace(
      IN_SCRIPT,
      (_, quote, rest) => `(new URL("${root}",import.meta.url).pathname+${quote}${rest}${quote})`,
    );
  }
  // An LMS serves files, and seldom a folder's index.
  return text.replace(
    IN_MARKUP,
    (_, rest = "") => root + (rest === "" || rest.endsWith("/") ? `${rest}index.html` : rest),
  );
}
