// Each lesson's "Try it" is done as it is written, in both languages, and what it claims must hold.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { commandLine, inBrowser } from "./support.js";

const test = inBrowser();
const LANGUAGES = ["en", "ja"];

async function figures(page, selector = ".readings output") {
  await page.locator(selector).first().waitFor();
  await page.locator("[data-lesson]:not(:has([data-awaited]))").waitFor();
  return (await page.locator(selector).allTextContents()).map(Number);
}

async function open({ page, site }, lesson, language) {
  await page.goto(`${site.url}?lang=${language}#${lesson}`);
  return figures(page, `[data-lesson="${lesson}"] .readings output`);
}

async function pick(page, index) {
  await page.locator(".tries button").nth(index).click();
  return figures(page);
}

/** Each of the second speaker's turns from `start` to `end` repeats the turn before it. */
async function repeatPartner(page, start, end) {
  const box = page.locator("[data-lesson] textarea");
  const lines = (await box.inputValue()).trim().split("\n");
  for (let line = start; line < Math.min(end, lines.length); line += 2)
    lines[line] = lines[line].match(/^.*?[:：]/)[0] + lines[line - 1].replace(/^.*?[:：]/, "");
  await box.fill(lines.join("\n"));
  return figures(page);
}

/** For each of the second speaker's dots, whether it lies above the top of their band. */
const aboveBand = (page) =>
  page.locator("[data-timeline] svg").evaluate((svg) => {
    const band = [...svg.querySelector(".speaker-1 .band").points];
    const line = [...svg.querySelector(".speaker-1 polyline").points];
    return line.map((dot) => band.every((corner) => corner.x !== dot.x || dot.y < corner.y - 1));
  });

test("entrainment: the second half is closer, and borrowing raises the first", async (scene) => {
  for (const language of LANGUAGES) {
    const [first, second] = await open(scene, "learn", language);
    const [edited] = await repeatPartner(scene.page, 1, 2);
    assert.ok(second > first + 5 && edited > first + 5, `${language}: ${[first, second, edited]}`);
  }
});

test("style: each looser reply scores higher, as on the command line", async (scene) => {
  const { page } = scene;
  for (const language of LANGUAGES) {
    const [formal] = await open(scene, "learn-style", language);
    const [middle] = await pick(page, 1);
    const [casual] = await pick(page, 2);
    assert.ok(formal < middle && middle < casual && casual > formal + 50, `${language}: ${[formal, middle, casual]}`);
    const [partner, reply] = await page.locator(".specimen").allTextContents();
    const [, row] = commandLine("score - --measures sim_style", `A: ${partner}\nB: ${reply}`);
    assert.equal(casual, Math.round(100 * row.sim_style));
  }
  assert.deepEqual(
    scene.site.requests.filter((path) => path.startsWith("models/") && !path.endsWith(".dictionary")),
    [],
  );
});

test("topic: only Style prefers the reply in the same style, until it has the topic too", async (scene) => {
  const { page } = scene;
  const winners = (scores) => [0, 2, 4].map((first) => Math.sign(scores[first + 1] - scores[first]));
  for (const language of LANGUAGES) {
    assert.deepEqual(winners(await open(scene, "learn-topic", language)), [1, -1, -1], language);
    assert.deepEqual(winners(await pick(page, 1)), [1, 1, 1], language);
  }
  await page.goto(`${scene.site.url}?lang=en#learn-topic`);
  await page.getByText("Look inside the word vectors").click();
  const [[nearest, cosine]] = commandLine("neighbours dog")[0].lists[0].words;
  await page.getByLabel("Words, with").fill(`dog ${nearest} qqqzz cat`);
  await page.locator("details .readings output").first().getByText(cosine.toFixed(2)).waitFor();
  await page.getByText("too many: qqqzz").waitFor();
});

test("WMD: the same word is nearer, an unrelated one farther, and order is nothing", async (scene) => {
  const { page } = scene;
  for (const language of LANGUAGES) {
    const [start] = await open(scene, "learn-wmd", language);
    const [[same], [unrelated], [shuffled]] = [await pick(page, 0), await pick(page, 1), await pick(page, 2)];
    assert.ok(same < start && start < unrelated && shuffled === start, `${[start, same, unrelated, shuffled]}`);
  }
});

test("BERTScore: a part of the sentence has precision, and context changes a token", async (scene) => {
  const { page } = scene;
  const bank = async () =>
    Number(await page.locator(".heat-map tr", { hasText: "bank" }).last().locator("td").nth(2).textContent());
  await open(scene, "learn-bertscore", "en");
  const [, precision, recall] = await pick(page, 0);
  const inTown = await bank();
  await pick(page, 1);
  assert.ok(precision > recall && (await bank()) < inTown);

  await open(scene, "learn-bertscore", "ja");
  const [part, [paraphrase], [unrelated]] = [await pick(page, 0), await pick(page, 1), await pick(page, 2)];
  assert.ok(part[1] > part[2] && paraphrase > unrelated, `${[part, paraphrase, unrelated]}`);
});

test("the lessons on two sentences give the command line's numbers, and ask for an empty one", async (scene) => {
  const { page } = scene;
  for (const [lesson, measure, shown] of [
    ["learn-wmd", "lid_wmd", (lid) => lid],
    ["learn-bertscore", "lid_bert", (lid) => 1 - lid],
  ]) {
    await open(scene, lesson, "en");
    await page.getByLabel("The partner says").fill("the red car");
    await page.getByLabel("Reply").fill("");
    await page.getByText("Each box needs").waitFor();
    await page.getByLabel("Reply").fill("a blue bus");
    const [, row] = commandLine(`score - --measures ${measure}`, "A: the red car\nB: a blue bus");
    assert.equal((await figures(page))[0].toFixed(3), shown(row[measure]).toFixed(3));
  }
});

test("chance: two who never adapt are not closer than chance, and a parrot leaves the band", async (scene) => {
  const { page } = scene;
  for (const language of LANGUAGES) {
    const [firstHalf] = await open(scene, "learn-chance", language);
    assert.ok(firstHalf > 10);
    assert.equal(await page.locator('[data-verdict="unclear"]').count(), 2);
    await repeatPartner(page, 1, Infinity);
    assert.deepEqual(await aboveBand(page), Array(5).fill(true));
    await page
      .locator("[data-lesson] textarea")
      .fill(readFileSync(`src/core/languages/${language}/parrot.txt`, "utf8"));
    await figures(page);
    assert.deepEqual(await aboveBand(page), Array(5).fill(true));
    assert.equal(await page.locator('.speaker-1[data-verdict="closer"]').count(), 1);
  }
});
