import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AstroInlineConfig } from "astro";

export interface SiteOptions {
  readonly root: string;
  /** The path that the site is served under. */
  readonly base?: string | undefined;
  readonly outDir?: string | undefined;
  readonly server?: { readonly port: number; readonly host: boolean };
}

/** A project with its own Astro config has added the integration there. */
async function inlineConfig(options: SiteOptions): Promise<AstroInlineConfig> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const hasConfig = ["mjs", "js", "ts", "mts"].some((type) => existsSync(join(options.root, `astro.config.${type}`)));
  const { default: planlab } = await import("./integration.ts");
  return { ...options, integrations: hasConfig ? [] : [planlab()], devToolbar: { enabled: false } };
}

export async function buildSite(options: SiteOptions): Promise<void> {
  const config = await inlineConfig(options);
  const { build } = await import("astro");
  await build(config);
}

export async function previewSite(options: SiteOptions): Promise<void> {
  const config = await inlineConfig(options);
  const { dev } = await import("astro");
  await dev(config);
}
