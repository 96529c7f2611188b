import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { buildSync } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { buildSite } from "../astro/run.ts";
import { type Course, loadCourse, pagePath } from "../course.ts";
import { courseOutline } from "../items/load.ts";
import { packageFile } from "../package-root.ts";
import { escapeMarkup, LAUNCH_PAGE, manifest } from "./manifest.ts";
import { holdsUrls, SCORM_BASE, withRelativeUrls } from "./relative-urls.ts";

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

function pack(course: Course, siteFolder: string): Uint8Array {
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
  return zipSync(Object.fromEntries(files));
}

/** Builds the site afresh, as a SCORM 1.2 package beside `dist/`, and gives the package's path. */
export async function buildScormPackage(root: string): Promise<string> {
  const course = loadCourse(root);
  const zipFile = join(root, `${course.id}-scorm.zip`);
  const outDir = mkdtempSync(join(root, ".scorm-"));
  try {
    await buildSite({ root, base: SCORM_BASE, outDir });
    writeFileSync(zipFile, pack(course, outDir));
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
  return zipFile;
}
