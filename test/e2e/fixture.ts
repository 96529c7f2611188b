import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Every test also fails on a script error, and on a request to any origin but that of a local page that it opened. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    const opened = new Set<string>();
    context.on("weberror", (error) => faults.push(`script error: ${error.error().stack}`));
    context.on("console", (message) => {
      // A test may cut the network on purpose, and the browser logs each failed request.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
        faults.push(`console error: ${message.text()}`);
      }
    });
    context.on("request", (request) => {
      const { protocol, hostname, origin } = new URL(request.url());
      if (request.isNavigationRequest() && ["localhost", "127.0.0.1"].includes(hostname)) opened.add(origin);
      if (/^https?:$/.test(protocol) && !opened.has(origin)) faults.push(`request off the origin: ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** No serious or critical finding from axe. */
export async function expectAccessible(page: Page) {
  // Every rule still runs. This only skips describing what passed, and a second page that serves frames of other origins.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  expect(findings).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
