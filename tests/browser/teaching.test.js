import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

import { button } from "./rating.js";
import {
  analyse,
  assertNear,
  CHAT,
  commandLine,
  fixture,
  inBrowser,
  openSettings,
  ownSummary,
  scoreOf,
} from "./support.js";

const test = inBrowser();
const heavy = (site) => site.requests.filter((path) => /^(models|wasm)\//.test(path));

test("the first screen is scored and explorable with no engine, until it is changed", async ({ page, site }) => {
  for (const language of ["ja", "en"]) {
    await page.goto(`${site.url}?lang=${language}`);
    for (const row of commandLine(`score src/core/languages/${language}/converging.txt`).slice(1)) {
      for (const measure of ["sim_vec", "lid_wmd", "lid_bert"])
        assertNear(await scoreOf(page, row.turn, measure), row[measure], 0);
      await page.locator(`[data-turn="${row.turn}"] .who`).click();
      await page.locator(".why .flows").waitFor();
      await page.locator(".why .heat-map").waitFor();
    }
  }
  await page.locator('[data-timeline="lid_bert"] .band').first().waitFor();
  assert.deepEqual(heavy(site), []);

  await openSettings(page);
  await page.getByLabel("Vectors", { exact: true }).selectOption("Style only");
  const [, second] = commandLine("score src/core/languages/en/converging.txt --half style --measures lid_wmd");
  assertNear(await scoreOf(page, 2, "lid_wmd"), second.lid_wmd);
  await analyse(page, CHAT);
  assertNear(
    await scoreOf(page, 2, "lid_wmd"),
    commandLine("score - --half style --measures lid_wmd", CHAT)[1].lid_wmd,
  );
  assert.equal(await page.locator("[data-example]").count(), 0);
});

test("a link carries one dialogue and its settings, and leaves the reader's own work alone", async (session) => {
  const { page, site, context } = session;
  await page.goto(site.url);
  await analyse(page, fixture("study.csv"));
  await ownSummary(page);
  await openSettings(page);
  await page.getByLabel("Vectors", { exact: true }).selectOption("Style only");
  const [score, texts] = [await scoreOf(page, 2, "lid_wmd"), await page.locator("[data-turn] .text").allTextContents()];
  assert.equal(new URL(page.url()).hash, "");
  await button(page, "Make a link").click();
  await page.getByText("holds the whole text").waitFor();
  const link = await page.getByLabel("The link").inputValue();

  const reader = await (await context.browser().newContext({ locale: "en-GB", serviceWorkers: "block" })).newPage();
  await reader.goto(site.url);
  await analyse(reader, CHAT);
  const own = await scoreOf(reader, 2, "lid_wmd");
  await reader.goto(link);
  await reader.getByText("came in a link").waitFor();
  assert.equal(await scoreOf(reader, 2, "lid_wmd"), score);
  await button(reader, "Close").click();
  await reader.locator('[data-turn="2"]').getByText("oh no").waitFor();
  assert.equal(await scoreOf(reader, 2, "lid_wmd"), own);

  await reader.goto(link);
  await button(reader, "Replace my work with it").click();
  await reader.getByRole("heading", { name: "saved work" }).waitFor();
  await reader.waitForFunction(
    async (text) => JSON.stringify(await (await import("./page/store.js")).read("")).includes(text),
    texts[1],
  );
  await reader.reload();
  assert.equal(await scoreOf(reader, 2, "lid_wmd"), score);
  await reader.context().close();
});

test("a released link opens, and a cut or swollen one is refused", async ({ page, site }) => {
  const released = readFileSync("tests/fixtures/stored/link-1.txt", "utf8").trim();
  const swollen = `#share=${deflateSync(" ".repeat(5e7)).toString("base64url")}`;
  for (const fragment of [released.slice(0, -9), swollen, "#share=%%%"]) {
    await page.goto(site.url + released);
    assertNear(
      await scoreOf(page, 2, "ngram_1"),
      commandLine("score - --measures ngram_1", "A: tea or coffee\nB: tea please")[1].ngram_1,
    );
    await page.goto(site.url + fragment);
    await page.getByRole("alert").getByText("cut short or changed").waitFor();
  }
});

test("the projector's size is in the address, and paper gets the results without the controls", async ({
  page,
  site,
}) => {
  const textSize = () =>
    page.locator('[data-turn="2"] .text').evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  await page.goto(site.url);
  const usual = await textSize();
  await page.locator(".more summary").click();
  await button(page, "Projector").click();
  await page.reload();
  assert.ok((await textSize()) >= 1.2 * usual);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  assert.equal(await page.locator(":is(textarea, select, nav, button:not(.who, .claim)):visible").count(), 0);
  assert.equal(await page.locator(".claim:visible").count(), 3);
  assert.equal(await page.locator("[data-timeline]:visible").count(), 3);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
});
