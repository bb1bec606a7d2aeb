import assert from "node:assert/strict";
import { test } from "node:test";

// Playwright drives only its own build of Firefox, and users have Mozilla's.
import { launch } from "puppeteer-core";

import { serve } from "./server.js";
import { assertNear, commandLine } from "./support.js";

test("Firefox scores both languages, keeps the work over a reload, and reranks", { timeout: 300_000 }, async (t) => {
  const [site, browser] = await Promise.all([
    serve(),
    launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" }),
  ]);
  t.after(() => browser.close().then(site.close));
  const [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  const scoreOf = async (measure) => {
    const cell = await page.waitForSelector(
      `main:not(:has([data-example])) [data-turn="2"] [data-measure="${measure}"][data-score]`,
    );
    return Number(await cell.evaluate((cell) => cell.dataset.score));
  };

  await page.goto(`${site.url}?lang=en`);
  await page.waitForSelector("[data-example]");
  for (const [place, chat] of [
    "Ann: my bike has a flat tyre!\nBo: oh no, a flat tyre!",
    "春：自転車がパンクしたよ\n澪：パンクしたの？",
  ].entries()) {
    await page.locator("#dialogue").fill(chat);
    await page.click(".input button.primary");
    await page.waitForSelector(`[data-turn="2"] .text::-p-text(${["oh no", "パンク"][place]})`);
    const expected = commandLine("score -", chat)[1];
    for (const measure of ["sim_vec", "lid_wmd", "lid_bert"]) assertNear(await scoreOf(measure), expected[measure]);
    await page.click('[data-turn="2"] .who');
    await page.waitForSelector(".why .heat-map");
    await page.reload();
    assertNear(await scoreOf("lid_bert"), expected.lid_bert);
  }
  await page.click('nav a[href="#rerank"]');
  await page.locator(".view:not([hidden]) > form button::-p-text(English sample)").click();
  await page.waitForSelector(".ranking [data-candidate]");
  assert.deepEqual(faults, []);
});
