import assert from "node:assert/strict";

import {
  analyse,
  asFile,
  assertNear,
  assertSameScores,
  cell,
  CHAT,
  commandLine,
  fixture,
  inBrowser,
  openSettings,
  saved,
  scoreOf,
} from "./support.js";

const test = inBrowser();

test("a pasted dialogue gets the command line's scores, and exports them", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, CHAT);
  const expected = commandLine("score -", CHAT);
  for (const row of expected.slice(1)) {
    for (const measure of ["sim_vec", "lid_wmd", "lid_bert"])
      assertNear(await scoreOf(page, row.turn, measure), row[measure]);
    assert.ok((await page.locator(`[data-turn="${row.turn}"]`).textContent()).includes(row.text));
  }
  assert.equal(await cell(page, 1, "lid_wmd").getAttribute("data-score"), null);

  const json = JSON.parse(await saved(page, page.getByRole("button", { name: "JSON" })));
  assertSameScores(json, expected);
  assert.equal(json[1].signature, expected[1].signature);
  const csv = (await saved(page, page.getByRole("button", { name: "Turns CSV" }))).toString();
  assert.ok(
    csv.startsWith("\ufeffdialogue,turn,speaker,text,sim_vec,lid_wmd,lid_bert,") && csv.includes(expected[1].signature),
  );
  assertSameScores(commandLine("score -", csv), expected);
  assert.deepEqual(
    site.requests.filter((path) => /ja@|gpu/.test(path)),
    [],
  );
});

test("one selection drives the transcript and the timelines, and explains the turn", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, CHAT);
  const distance = await scoreOf(page, 2, "lid_wmd");
  const bert = await scoreOf(page, 2, "lid_bert");
  await page.locator('[data-timeline="lid_wmd"] [role="slider"]').press("Home");
  await page.locator('[data-turn="1"].selected .who').press("ArrowDown");
  await page.locator('[data-turn="1"].matched').waitFor();
  assert.equal(await page.locator('[data-timeline="sim_vec"] [role="slider"]').getAttribute("aria-valuenow"), "2");
  await page.getByText(`Distance ${distance.toFixed(3)}`).waitFor();
  await page.getByText(`F1 ${(1 - bert).toFixed(3)}`).waitFor();
  assert.deepEqual(await page.locator(".heat-map tbody th").allTextContents(), [
    "oh",
    "no",
    ",",
    "a",
    "flat",
    "tyre",
    "!",
  ]);
  assert.ok((await page.locator(".flows path.same").count()) >= 4);
});

test("flows are drawn on the text as it was written", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, "A: ガイド please\nB: 𠮷田さん🍵 ｶﾞｲﾄﾞ please");
  await scoreOf(page, 2, "lid_wmd");
  await page.locator('[data-turn="2"] .text').click();
  const line = page.locator(".words").nth(1);
  assert.equal(await line.textContent(), "𠮷田さん🍵 ｶﾞｲﾄﾞ please");
  assert.deepEqual((await line.locator(".word").allTextContents()).slice(-3), ["🍵", "ｶﾞｲﾄﾞ", "please"]);
});

test("editing a turn rescores it, and the half changes the word measures", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, CHAT);
  await page.locator('[data-turn="4"] .text').click();
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Text of the turn").fill("back one. super annoying");
  await page.getByRole("button", { name: "Rescore" }).click();
  await page.locator('[data-turn="4"] [data-measure="lid_bert"][data-score="0"]').waitFor();
  assert.equal(await page.locator(":focus").textContent(), "4 Bo");
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Text of the turn").fill("never mind");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator('[data-turn="4"] .text').textContent(), "back one. super annoying");
  assert.equal(await page.locator(":focus").textContent(), "4 Bo");
  await openSettings(page);
  await page.locator("#half").selectOption("Style only");
  await page.getByText("Signature", { exact: true }).click();
  await page.getByText("half:style").waitFor();
  assertNear(
    await scoreOf(page, 2, "sim_vec"),
    commandLine("score - --half style --measures sim_vec", CHAT)[1].sim_vec,
  );
});

test("blank turns, markup and bad input are shown for what they are", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, 'speaker,text\n<b>A</b>,<img src=x onerror=alert(1)> go?\nB,"\u3000"\nB,go!');
  await scoreOf(page, 3, "lid_bert");
  assert.match(await page.locator('[data-turn="2"]').textContent(), /Blank turn.*not scored/);
  assert.match(await page.locator('[data-timeline="lid_wmd"] details').textContent(), /1 not scored/);
  assert.equal(await page.locator("main img, main b").count(), 0);

  await analyse(page, "speaker,text\nA,one\nB,two, three");
  assert.match(await page.getByRole("alert").textContent(), /Line 3: the row has 3 cells/);
  assert.equal(await page.locator("[data-turn]").count(), 3);
});

test("a corpus is browsed by dialogue and exported whole", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/parity/en.csv");
  await page.getByLabel("Showing one of 3").selectOption({ index: 2 });
  await page.getByText("4 turns, 2 speakers · CSV").waitFor();
  await page.getByLabel("all 3").check();
  const expected = commandLine("score -", fixture("parity/en.csv"));
  assertSameScores(JSON.parse(await saved(page, page.getByRole("button", { name: "JSON" }))), expected);
  assert.equal(
    (await saved(page, page.getByRole("button", { name: "Means CSV" }))).toString().trim().split("\n").length,
    8,
  );
});

test("Japanese is recognised, fetches only its own files, and can be overridden", async ({ page, site }) => {
  await page.goto(`${site.url}?lang=ja`);
  await page.getByLabel("対話").fill(fixture("parity/ja.csv"));
  await page.getByRole("button", { name: "分析する" }).click();
  for (const row of commandLine("score -", fixture("parity/ja.csv")).slice(1)) {
    for (const measure of ["sim_vec", "lid_wmd", "lid_bert"])
      assertNear(await scoreOf(page, row.turn, measure), row[measure]);
  }
  assert.equal(await page.locator("#language option:checked").textContent(), "日本語（自動判定）");
  assert.deepEqual(
    site.requests.filter((path) => path.includes("en@")),
    [],
  );

  await page.locator("#language").selectOption("英語");
  assert.match(await page.locator('[data-notice="model-coverage"]').textContent(), /言語の設定を確認/);
  assert.equal(await page.locator("[data-score]").count(), 0);
  await page.getByRole("button", { name: "English" }).click();
  await page.getByText("6 turns, 2 speakers").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

test("a Shift_JIS file is refused, and read with one more click", async ({ page, site }) => {
  await page.goto(site.url);
  await page
    .getByLabel("Open a file")
    .setInputFiles(asFile("old.csv", Buffer.from("98628ed22c94ad98620a412c82cd82a20a422c82cd82a2", "hex")));
  await page.getByRole("button", { name: "Read as Shift_JIS" }).click();
  assert.equal(await page.locator('[data-turn="2"] .text').textContent(), "はい");
});

test("a long job leaves the page alive, and can be cancelled", async ({ page, site }) => {
  await page.goto(site.url);
  const words = fixture("parity/vectors.txt")
    .split("\n")
    .slice(5, -1)
    .map((line) => line.split(" ")[0]);
  await analyse(
    page,
    Array.from(
      { length: 300 },
      (_, turn) => `${"AB"[turn % 2]}: ${words.slice(turn % 130, (turn % 130) + 3 + (turn % 7)).join(" ")}`,
    ).join("\n"),
  );
  await scoreOf(page, 300, "lid_bert");
  await openSettings(page);
  await page.getByLabel("BERTScore, joined").check();
  await page
    .locator(".jobs")
    .getByText(/\d+% done/)
    .waitFor();
  await page.locator('[data-turn="9"] .text').click();
  await page.locator(".heat-map").waitFor();
  await page.locator(".jobs").getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("alert").getByText("Cancelled").waitFor();
  assert.equal(await page.locator('[data-measure="sim_bert_cat"][data-score]').count(), 0);
  assert.equal(await page.locator('[data-measure="lid_bert"][data-score]').count(), 299);
});

test(
  "no view is wider than a phone",
  async ({ page, site }) => {
    const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.goto(site.url);
    await page.getByRole("button", { name: "English sample" }).click();
    await page.locator('[data-turn="6"] .text').click();
    await page.locator(".heat-map").waitFor();
    await assertFits();
    await page.getByRole("link", { name: "Rerank" }).click();
    await page.locator("form:has(#context)").getByRole("button", { name: "English sample" }).click();
    await page.locator("[data-candidate]").first().waitFor();
    await assertFits();
    await page.getByRole("link", { name: "Models", exact: true }).click();
    await page.getByRole("button", { name: "lol" }).click();
    await page.locator(".lists").waitFor();
    await assertFits();
  },
  { viewport: { width: 360, height: 740 } },
);
