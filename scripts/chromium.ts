import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

/** The browser named by PLANLAB_CHROMIUM, or else the first on PATH. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.PLANLAB_CHROMIUM ?? onPath.find((file) => existsSync(file));
}
