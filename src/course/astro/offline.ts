import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";

/** Writes the service worker that a learner can choose to install. It must run after search has been indexed. */
export function offline(): AstroIntegration {
  return {
    name: "planlab:offline",
    hooks: {
      async "astro:build:done"({ dir, logger }) {
        const folder = fileURLToPath(dir);
        // With each file's hash, a deployment in the middle of a download fails it rather than mixing two versions.
        const integrity = (url: string): string =>
          `sha256-${hash("sha256", readFileSync(join(folder, url)), "base64")}`;
        const { generateSW } = await import("workbox-build");
        const { count, size, warnings } = await generateSW({
          swDest: join(folder, "sw.js"),
          globDirectory: folder,
          globPatterns: ["**/*"],
          globIgnores: ["404.html", "_headers", "_redirects", "CNAME"],
          maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
          manifestTransforms: [
            (files) => ({ manifest: files.map((file) => ({ ...file, integrity: integrity(file.url) })) }),
          ],
          ignoreURLParametersMatching: [/./],
          clientsClaim: true,
          inlineWorkboxRuntime: true,
          sourcemap: false,
          mode: "production",
        });
        for (const warning of warnings) logger.warn(warning);
        logger.info(`${count} files, ${(size / 2 ** 20).toFixed(1)} MiB, can be saved for offline use.`);
      },
    },
  };
}
