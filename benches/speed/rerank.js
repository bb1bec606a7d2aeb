// Times reranking in Chromium on the CPU, beside the command line: node benches/speed/rerank.js DATA_FOLDER

import { chromium } from "playwright-core";

import { serve } from "../../tests/browser/server.js";
import { entrain, readData } from "../quality/entrain.js";
import { median } from "../quality/statistics.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ context: unknown, candidates: { text: string, logprob: number }[] }} Case */

const ROUNDS = 7;
const MEASURES = /** @type {const} */ (["lid_wmd", "lid_bert"]);

/** @type {Case[]} */
const unused = readData(process.argv[2], "eval/en-nbest.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/**
 * No text is used twice, so that no cache answers.
 * @param {number} count
 * @returns {Case}
 */
function freshCase(count) {
  const cases = unused.splice(0, Math.ceil(count / 77));
  return { context: cases[0].context, candidates: cases.flatMap((one) => one.candidates).slice(0, count) };
}

/**
 * Milliseconds, with the model loaded.
 * @param {Page} page
 * @param {Case} oneCase
 * @param {(typeof MEASURES)[number]} measure
 * @returns {Promise<number>}
 */
const inModule = (page, oneCase, measure) =>
  page.evaluate(`(async () => {
    window.engine ??= await (await import("./entrain.js")).Entrain.create({ backend: "cpu", onNotice() {} });
    await engine.rerank({ context: "A: hello", candidates: ["hi"] }, { measure: "${measure}" });
    const start = performance.now();
    await engine.rerank(${JSON.stringify(oneCase)}, { measure: "${measure}" });
    return performance.now() - start;
  })()`);

/**
 * Milliseconds, less those of starting and loading.
 * @param {Case} oneCase
 * @param {string} measure
 */
function native(oneCase, measure) {
  const [whole, loading] = [oneCase, { ...oneCase, candidates: ["hi"] }].map((input) => {
    const start = performance.now();
    entrain(["rerank", "-", "--measure", measure], JSON.stringify(input));
    return performance.now() - start;
  });
  return whole - loading;
}

/**
 * Milliseconds from moving β to the next painted frame, for each of ten moves.
 * @param {Page} page
 * @param {Case} oneCase
 */
async function sliderTimes(page, oneCase) {
  const file = { name: "case.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(oneCase)) };
  await page.reload();
  await page.getByLabel("Open a list").setInputFiles(file);
  return page.getByLabel("Balance β").evaluate(async (/** @type {HTMLInputElement} */ slider) => {
    const times = [];
    for (let step = 1; step <= 10; step++) {
      const start = performance.now();
      slider.value = String(step / 2);
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
    }
    return times;
  });
}

const [site, browser] = await Promise.all([serve(), chromium.launch({ executablePath: process.env.CHROMIUM })]);
const page = await browser.newPage({ locale: "en-GB" });
await page.goto(`${site.url}?backend=cpu#rerank`);
for (const [count, rounds] of [
  [80, ROUNDS],
  [1000, 1],
]) {
  for (const measure of MEASURES) {
    const [web, own] = /** @type {number[][]} */ ([[], []]);
    for (const oneCase of Array.from({ length: rounds }, () => freshCase(count))) {
      web.push(await inModule(page, oneCase, measure));
      own.push(native(oneCase, measure));
    }
    console.log(
      `${count} candidates, ${measure}: ${median(web).toFixed(0)} ms in Chromium, ${median(own).toFixed(0)} ms native`,
    );
  }
  const times = await sliderTimes(page, freshCase(count));
  console.log(`${count} candidates, slider: ${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)}`);
}
await browser.close();
site.close();
