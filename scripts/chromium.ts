import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const UNWANTED_FEATURES = [
  // Even headless, each test's window would start a renderer for an address bar that nobody sees.
  "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton",
  // The flag takes the place of Playwright's own, so what matters of its list is repeated.
  "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate",
  "ThirdPartyStoragePartitioning",
];

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED_FEATURES.join()}`];

/** The browser named by PLANLAB_CHROMIUM, or else the first on PATH. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.PLANLAB_CHROMIUM ?? onPath.find((file) => existsSync(file));
}
