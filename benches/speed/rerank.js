// Reranking in Chromium on the CPU, beside the command line.

import { entrain, readData } from "../quality/entrain.js";
import { median } from "../quality/statistics.js";
import { clocked, DATA, inChromium, repeat, ROUNDS } from "./support.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ context: unknown, candidates: { text: string, logprob: number }[] }} Case */

const MEASURES = /** @type {const} */ (["lid_wmd", "lid_bert"]);

/** @type {Case[]} */
const unused = readData(DATA, "eval/en-nbest.jsonl")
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
 * Milliseconds, less those of starting and loading.
 * @param {Case} oneCase
 * @param {string} measure
 */
function native(oneCase, measure) {
  const [whole, loading] = [oneCase, { ...oneCase, candidates: ["hi"] }].map((input) =>
    clocked(() => entrain(["rerank", "-", "--measure", measure], JSON.stringify(input))),
  );
  return whole - loading;
}

/**
 * Milliseconds from moving β to the next painted frame, for each of ten moves.
 * @param {Page} page
 * @param {Case} oneCase
 */
async function sliderTimes(page, oneCase) {
  const file = { name: "case.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(oneCase)) };
  await page.getByLabel("Open a list").setInputFiles(file);
  await page.getByRole("radio", { name: "The paper’s" }).check();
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

/**
 * Gives lists with no scores from the Japanese chats. No text is used twice.
 * @returns {(count: number) => { context: unknown, candidates: string[] }}
 */
function japaneseLists() {
  const lines = readData(DATA, "eval/ja-real-persona-chat-dev.csv").split("\n").slice(1, 3000);
  const texts = lines.flatMap((line) => line.split(",").filter((cell) => /[ぁ-ん]/.test(cell)));
  return (count) => ({ context: texts.splice(0, 3), candidates: texts.splice(0, count) });
}

/** The balanced method, as the ratio to the paper's with BERT as well. */
async function balanced() {
  /** @param {number} count */
  const englishList = (count) => {
    const { context, candidates } = freshCase(count);
    return { context, candidates: candidates.map((candidate) => candidate.text) };
  };
  for (const [language, list] of Object.entries({ English: englishList, Japanese: japaneseLists() })) {
    await inChromium(async ({ call }) => {
      /** @type {(count: number, options: object) => Promise<number>} */
      const time = (count, options) => call("module", "rerank", list(count), options);
      const methods = [{ method: "balanced" }, { measure: "lid_bert" }];
      for (const options of methods) await time(80, options);
      for (const count of [5, 80]) {
        const times = await repeat(async () => [await time(count, methods[0]), await time(count, methods[1])], ROUNDS);
        const [own, peer] = [0, 1].map((side) => median(times.map((round) => round[side])));
        const ratio = (own / peer).toFixed(1);
        console.log(`${count} ${language} replies, balanced: ${own.toFixed(0)} ms, ${ratio} times lid_bert's`);
      }
    });
  }
}

export async function rerank() {
  await balanced();
  for (const [count, rounds] of [
    [80, ROUNDS],
    [1000, 1],
  ]) {
    await inChromium(async ({ call, page, site }) => {
      for (const measure of MEASURES) {
        await call("module", "rerank", freshCase(20), { measure });
        const times = await repeat(async () => {
          const oneCase = freshCase(count);
          return [await call("module", "rerank", oneCase, { measure }), native(oneCase, measure)];
        }, rounds);
        const [web, own] = [0, 1].map((side) => median(times.map((round) => round[side])).toFixed(0));
        console.log(`${count} candidates, ${measure}: ${web} ms in Chromium, ${own} ms native`);
      }
      await page.goto(`${site.url}?backend=cpu#rerank`);
      const times = await sliderTimes(page, freshCase(count));
      console.log(
        `${count} candidates, slider: ${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)}`,
      );
    });
  }
}
