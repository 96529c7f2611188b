import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { buildSync } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { type Course, pagePath } from "../course.ts";
import { courseOutline } from "../items/load.ts";
import { packageFile } from "../package-root.ts";
import { escapeMarkup, LAUNCH_PAGE, manifest } from "./manifest.ts";
import { holdsUrls, withRelativeUrls } from "./relative-urls.ts";

export { SCORM_BASE } from "./relative-urls.ts";

/** The page that the LMS opens. It shows the site in a frame, so that one session lasts from lesson to lesson. */
function launchPage(course: Course, title: string): string {
  const [locale] = course.locales;
  const outline = courseOutline(course, locale, (id) => `${pagePath(course, id, locale)}index.html`);
  const entryPoints = [packageFile("src/ui/progress/scorm-launcher.ts")];
  const [script] = buildSync({ entryPoints, bundle: true, minify: true, write: false, format: "esm" }).outputFiles;
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>body { margin: 0 } iframe { position: fixed; width: 100%; height: 100%; border: 0 }</style>
<iframe title="${escapeMarkup(title)}" data-outline="${escapeMarkup(JSON.stringify(outline))}"></iframe>
<script type="module">${script?.text}</script>
</html>
`;
}

/** Packs a site that was built with `SCORM_BASE` as its base. */
export function writeScormPackage(course: Course, siteFolder: string, zipFile: string): void {
  const title = typeof course.title === "string" ? course.title : (course.title[course.locales[0]] ?? course.id);
  const files = new Map<string, Uint8Array>([[LAUNCH_PAGE, strToU8(launchPage(course, title))]]);
  for (const entry of readdirSync(siteFolder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(siteFolder, file).replaceAll(sep, "/");
    // A service worker has no business on the LMS's origin.
    if (!entry.isFile() || path === "sw.js") continue;
    files.set(path, holdsUrls(path) ? strToU8(withRelativeUrls(path, readFileSync(file, "utf8"))) : readFileSync(file));
  }
  files.set("imsmanifest.xml", strToU8(manifest(course.id, title, [...files.keys()])));
  mkdirSync(dirname(zipFile), { recursive: true });
  writeFileSync(zipFile, zipSync(Object.fromEntries(files)));
}
