import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./scripts/chromium.ts";

const origin = `http://localhost:${process.env.PLANLAB_PORT ?? 4390}`;

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Some tests build a course while others run, so on two cores any step may have to wait its turn.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: origin,
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  webServer: { command: `node test/e2e/serve-dist.ts ${new URL(origin).port}`, url: origin },
});
