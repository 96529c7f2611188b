import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export const UNTOUCHED_BYTES = 60_000;
export const LIVE_BYTES = 450_000;

/** Gives the gzipped size of all script so far: files, workers, WebAssembly and inline script. */
export function weighScripts(page: Page) {
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  return async () => {
    await page.waitForLoadState("networkidle");
    const files = [...paths].filter((path) => /\.(js|wasm)$/.test(path)).map((path) => readFileSync(`dist${path}`));
    const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
    return [...files, inline.join("\n")].reduce((sum, script) => sum + gzipSync(script).length, 0);
  };
}
