import assert from "node:assert/strict";

import axe from "axe-core";

import { button, NOTE, press, SCALE, startRating, taskFile } from "./rating.js";
import { asFile, fixture, inBrowser, openSettings } from "./support.js";

const test = inBrowser();
const shown = (page, selector) => page.locator(`${selector}:visible`).first().waitFor();
const sample = (page) => page.locator("button:visible", { hasText: "English" }).first().click();

/** By address: the steps that fill each view with results. */
const VIEWS = {
  async analyse(page) {
    await page.locator("button.claim").first().click();
    await page.locator('[data-turn="8"] .who').click();
    await openSettings(page);
    await button(page, "Make a link").click();
    await shown(page, ".heat-map");
  },
  ...Object.fromEntries(
    ["", "-style", "-topic", "-wmd", "-bertscore", "-chance", "-parrot"].map((name) => [
      `learn${name}`,
      (page) => shown(page, `[data-lesson="learn${name}"] .readings`),
    ]),
  ),
  async study(page) {
    await sample(page);
    await button(page, "Run the study").click();
    await shown(page, '[data-section="dialogues"]');
  },
  rerank: (page) => sample(page).then(() => shown(page, ".ranking")),
  select: (page) => sample(page).then(() => shown(page, ".chart")),
  task: (page) => button(page, "Save the task file").waitFor(),
  async rate(page, site) {
    await startRating(page, site.url, taskFile(3, [SCALE, NOTE]));
    await press(page, ["?"]);
  },
  async agree(page) {
    await page.getByLabel("Add raters’ files").setInputFiles(asFile("other.csv", fixture("agreement.csv")));
    await shown(page, "[data-alpha]");
  },
  async models(page) {
    await button(page, "lol").click();
    await button(page, "Measure this device").click();
    await page
      .locator("[data-device]")
      .getByText(/CPU: \d+ tokens a second/)
      .waitFor();
    await page.locator('[data-device] [data-notice="gpu-fallback"]').waitFor();
  },
  project: (page) => button(page, "Fetch the English models").waitFor(),
};

test("no view has a serious fault of access, light or dark, or runs off a phone's screen", async ({ page, site }) => {
  const faults = [];
  for (const [view, fill] of Object.entries(VIEWS)) {
    await page.setViewportSize({ width: 1280, height: 900 });
    await page.goto(`${site.url}#${view}`);
    await fill(page, site);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations, passes } = await page.evaluate(() => window.axe.run());
      assert.ok(passes.some(({ id }) => id === "color-contrast"));
      for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact)))
        faults.push(`${view}, ${colorScheme}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
    await page.setViewportSize({ width: 360, height: 740 });
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      faults.push(`${view} is too wide`);
  }
  assert.deepEqual(faults, []);
});
