import assert from "node:assert/strict";

import { asFile, assertNear, commandLine, inBrowser, openSettings, ownSummary, saved, scoreOf } from "./support.js";

const test = inBrowser();
const TURNS = 4500;
const MEASURES = ["lid_wmd", "ngram_1"];
const WORDS = "the tyre is flat so we walk up that long hill to a shop, and then ride home in rain".split(" ");

/** Its scores reach the page in several pieces. The last row alone has a column of the user's own. */
function table(length) {
  const rows = ["dialogue\tspeaker\ttext\tmood"];
  for (let turn = 0; turn < TURNS; turn++) {
    const words = [1, 3, 7, 11].map((step) => WORDS[(turn * step + (turn >> 4)) % WORDS.length]);
    const mood = turn === TURNS - 1 ? "glad" : "";
    rows.push(`d${Math.floor(turn / length)}\t${"AB"[turn % 2]}\t${words.join(" ")}\t${mood}`);
  }
  return rows.join("\n");
}

const isDrawn = (page) => page.locator("html:not([data-drawing])").waitFor();

async function open({ page, site }, text) {
  await page.goto(site.url);
  await page.getByLabel("Open a file").first().setInputFiles(asFile("long.tsv", text));
  await ownSummary(page);
  await openSettings(page);
  await page.locator('input[value="ngram_1"]:visible').check();
  for (const measure of ["sim_vec", "lid_bert"]) await page.locator(`input[value="${measure}"]:visible`).uncheck();
}

async function assertExports(page, text) {
  const expected = commandLine(`score - --measures ${MEASURES}`, text);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const json = (await saved(page, button("JSON"))).toString();
  const rows = JSON.parse(json);
  assert.equal(json.split("\n").length, JSON.stringify(rows, null, 2).split("\n").length);
  assert.equal(rows.length, TURNS);
  for (const [place, row] of expected.entries()) {
    for (const field of ["dialogue", "turn", "text"]) assert.equal(rows[place][field], row[field]);
    for (const measure of MEASURES) assertNear(rows[place][measure], row[measure]);
  }
  const lines = (await saved(page, button("Turns CSV"))).toString().trimEnd().split("\n");
  assert.equal(lines.length, TURNS + 1);
  assert.match(lines[0], /^\ufeffdialogue,turn,.*,mood$/);
  assert.match(lines.at(-1), /,glad$/);
  return expected;
}

test("a long dialogue's scores are shown, exported and kept whole", async (scene) => {
  const { page } = scene;
  const text = table(TURNS);
  await open(scene, text);
  const expected = await assertExports(page, text);

  await page.reload();
  await page.locator('[data-timeline="lid_wmd"] [role="slider"]').press("End");
  for (const measure of MEASURES) assertNear(await scoreOf(page, TURNS, measure), expected.at(-1)[measure]);
  await isDrawn(page);
  const { y, height } = await page.locator(".selected .who").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1);

  // The page is drawn a part at a time, and must end with its own turns alone, in order.
  await page.getByRole("button", { name: "Earlier" }).click();
  assertNear(await scoreOf(page, 4200, "lid_wmd"), expected[4199].lid_wmd);
  await isDrawn(page);
  const numbers = await page.locator("[data-turn]").evaluateAll((turns) => turns.map((turn) => +turn.dataset.turn));
  assert.deepEqual(
    numbers,
    expected.slice(3600, 4200).map((row) => row.turn),
  );
});

test("a large corpus is exported whole", async (scene) => {
  const text = table(7);
  await open(scene, text);
  await scene.page.getByLabel("all 643").check();
  await assertExports(scene.page, text);
});
