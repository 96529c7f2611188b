import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import type { BuildResult, ManifestTransform } from "workbox-build";

/** Writes the service worker that a learner can choose to install. It must run after search has been indexed. */
export function offline(): AstroIntegration {
  return {
    name: "planlab:offline",
    hooks: {
      async "astro:build:done"({ dir, logger }) {
        const { count, size, warnings } = await writeServiceWorker(fileURLToPath(dir));
        for (const warning of warnings) logger.warn(warning);
        logger.info(`${count} files, ${(size / 2 ** 20).toFixed(1)} MiB, can be saved for offline use.`);
      },
    },
  };
}

export async function writeServiceWorker(folder: string): Promise<BuildResult> {
  // With each file's hash, a deployment in the middle of a download fails it rather than mixing two versions.
  const withIntegrity: ManifestTransform = (files) => ({
    manifest: files.map((file) => ({
      ...file,
      integrity: `sha256-${hash("sha256", readFileSync(join(folder, file.url)), "base64")}`,
    })),
  });
  const { generateSW } = await import("workbox-build");
  return generateSW({
    swDest: join(folder, "sw.js"),
    globDirectory: folder,
    globPatterns: ["**/*"],
    // Hosts read these rather than serve them.
    globIgnores: ["404.html", "_headers", "_redirects", "CNAME"],
    maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
    manifestTransforms: [withIntegrity],
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: "production",
  });
}
