// The first screen: the summary, its charts, and its evidence in the transcript.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { analyse, asFile, assertNear, cell, commandLine, inBrowser, ownSummary, scoreOf } from "./support.js";

const test = inBrowser();
const sample = (name, language = "en") => readFileSync(`src/core/languages/${language}/${name}.txt`, "utf8");
const summary = (page) => page.locator("[data-pattern]");
const turnsOf = (turns) => turns.evaluateAll((all) => all.map((turn) => Number(turn.dataset.turn)));
const withoutModels = (context) => context.route("**/models/**", () => {});

async function assertAnswerInView(page) {
  const { width, height } = page.viewportSize();
  for (const part of [summary(page), page.locator('[data-chart="style"] svg')]) {
    const box = await part.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height, `${box.y} to ${box.y + box.height} in ${width} × ${height}`);
  }
}

test("the example's summary and chart are in view at once, after few controls", async ({ page, site }) => {
  for (const language of ["en", "ja"]) {
    for (const [width, height] of [
      [1280, 720],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto(`${site.url}?lang=${language}`);
      const [expected] = commandLine("summary -", sample("converging", language));
      assert.equal(await summary(page).getAttribute("data-pattern"), "converge");
      assert.equal((await summary(page).textContent()).replaceAll(" ", ""), expected.text.replaceAll(" ", ""));
      await assertAnswerInView(page);
      const controlsBefore = await page.evaluate(() => {
        const all = [...document.querySelectorAll("a, button, input, select, textarea, summary, [data-pattern]")];
        return all.filter((control) => control.checkVisibility()).findIndex((control) => control.dataset.pattern);
      });
      assert.ok(controlsBefore > 0 && controlsBefore <= 15, `${controlsBefore} controls`);
      assert.doesNotMatch(await page.locator("main").innerText(), /(sim|lid)_|\bp =|surrogate|95%/);
    }
  }
});

test(
  "after Analyse the summary comes into view, though no model ever arrives",
  async ({ page, site, context }) => {
    await withoutModels(context);
    await page.goto(site.url);
    await analyse(page, sample("diverging"));
    await ownSummary(page);
    assert.equal(await summary(page).getAttribute("data-pattern"), "diverge");
    await assertAnswerInView(page);
    assert.equal(await page.locator("[data-dimension] polyline").count(), 10);
    assert.equal(await page.locator("[data-score]").count(), 0);
  },
  { viewport: { width: 360, height: 640 } },
);

test("the example is scored live where the build recorded none", async ({ page, site, context }) => {
  await context.route("**/examples/*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url);
  assert.equal(await summary(page).getAttribute("data-pattern"), "converge");
  const [, second] = commandLine("score - --measures lid_wmd", sample("converging"));
  assertNear(await scoreOf(page, 2, "lid_wmd"), second.lid_wmd);
});

test("borrowings are marked and joined to their source, and each claim selects its evidence", async (scene) => {
  const { page, site } = scene;
  await page.goto(site.url);
  const [expected] = commandLine("summary -", sample("converging"));
  for (const { phrase, turn, source_turn: source } of expected.borrowed) {
    const taken = page.locator(`[data-turn="${turn}"] mark.borrowed`, { hasText: phrase });
    const number = await taken.getAttribute("data-borrows");
    const from = await page.locator(`[data-turn="${source}"] [data-lends~="${number}"]`).first().boundingBox();
    const thread = await page.locator(`[data-thread="${number}"]`).boundingBox();
    assertNear(thread.y, from.y + from.height, 5);
    assertNear(thread.y + thread.height, (await taken.boundingBox()).y, 5);
  }
  assert.ok((await page.locator('[data-turn="1"] .casual').allTextContents()).includes("lol"));
  await page.getByLabel("Marks of style").uncheck();
  assert.equal(await page.locator("[data-turn] :is(.casual, .formal)").count(), 0);

  await page.locator("button.claim").first().click();
  assert.deepEqual(await turnsOf(page.locator(".shows-claim")), expected.evidence_turns);
  assert.ok((await page.locator(".shows-claim").first().boundingBox()).y < page.viewportSize().height / 2);
  await page.locator("button.claim").last().click();
  const selected = await page.locator("mark.borrowed:has(.evidence)").allTextContents();
  assert.ok(selected.length > 0 && selected.every((phrase) => expected.text.includes(`“${phrase}”`)));
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  assert.equal(await page.locator(".evidence, .shows-claim").count(), 0);
});

test("a higher number is closer for every score, and chance is shown unasked", async ({ page, site }) => {
  await page.goto(site.url);
  const rows = commandLine("score - --chance shuffle", sample("converging"));
  const shown = async (turn, measure) => Number(await cell(page, turn, measure).locator(".value").textContent());
  for (const measure of ["sim_vec", "lid_wmd", "lid_bert"]) {
    assertNear(await scoreOf(page, 6, measure), rows[5][measure]);
    // Turn 6 echoes its partner, and turn 2 does not.
    assert.ok((await shown(6, measure)) > (await shown(2, measure)), measure);
  }
  for (const measure of ["lid_wmd", "lid_bert"]) {
    const level = await cell(page, 6, measure).locator("[data-chance]").getAttribute("data-chance");
    assertNear(Number(level), rows[5][`${measure}_chance`]);
  }
});

test("a group's summary narrows to a pair, and a name cannot reverse what follows it", async (scene) => {
  const { page, site, context } = scene;
  await withoutModels(context);
  await page.goto(site.url);
  await analyse(page, sample("three").replaceAll("Friend:", "Fri\u202eend:"));
  await ownSummary(page);
  const lines = page.locator('[data-chart="style"] polyline');
  assert.equal(await lines.count(), 3);
  const ends = await page.locator(".claim .name").evaluateAll((names) => names.map((name) => name.tagName));
  assert.deepEqual(new Set(ends), new Set(["BDI"]));
  await page.getByLabel("About", { exact: true }).selectOption({ label: "Host and Neighbour: Apart throughout" });
  assert.equal(await summary(page).getAttribute("data-pattern"), "apart");
  assert.equal(await lines.count(), 2);
});

test("in a long chat a claim shows its evidence alone, with its marks", async ({ page, site, context }) => {
  await withoutModels(context);
  const [casual, formal] = ["Student", "Professor"].map((name) =>
    [...sample("register").matchAll(new RegExp(`${name}: (.*)`, "g"))].map(([, text]) => text),
  );
  const lines = [];
  for (let round = 0; round < 1200; round++)
    lines.push(`Ann: ${casual[round % 5]}`, `Bo: ${(round < 800 ? formal : casual)[(round + 2) % 5]}`);
  await page.goto(site.url);
  await page.getByLabel("Open a file").setInputFiles(asFile("years.txt", lines.join("\n")));
  await ownSummary(page);
  await page.locator("button.claim").first().click();
  const [expected] = commandLine("summary -", lines.join("\n"));
  assert.deepEqual(await turnsOf(page.locator("[data-turn]")), expected.evidence_turns);
  await page
    .locator(`[data-turn="${expected.evidence_turns.at(-1)}"] .casual`)
    .first()
    .waitFor();
});
