// How long the page's own thread is held up at a time, with a large corpus loaded.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { freshTexts, inChromium, OWN_WORK } from "./support.js";

/** @import { Page } from "playwright-core" */

const TURNS = 100_000;
const PATIENCE_MILLISECONDS = 600_000;

/**
 * A table whose dialogues have this many turns each.
 * @param {string[]} texts
 * @param {number} length
 */
function tableOf(texts, length) {
  const rows = ["dialogue\tspeaker\ttext"];
  for (let turn = 0; turn < TURNS; turn++) {
    const text = texts[turn % texts.length].replace(/["\s]+/g, " ");
    rows.push(`${Math.floor(turn / length)}\t${"AB"[turn % 2]}\t${text}`);
  }
  return rows.join("\n");
}

/** Runs in the page. The browser reports every task of 50 ms or more. */
function watchTasks() {
  const observer = new PerformanceObserver((list) => {
    for (const task of list.getEntries()) console.debug(`task ${task.duration}`);
  });
  observer.observe({ type: "longtask" });
}

/**
 * @param {Page} page
 * @param {string} path
 * @returns {Record<string, () => Promise<unknown>>}
 */
function stepsOf(page, path) {
  // Finding an element by its role or label would itself hold the page up.
  const button = (/** @type {string} */ name) => page.locator(`button:text-is("${name}"):visible`);
  const summary = () => page.locator(`${OWN_WORK} [data-pattern]`).waitFor();
  const settled = async () => {
    await page.waitForTimeout(500);
    await page.waitForFunction(() => !document.querySelector(".status"), null, { polling: 200 });
  };
  return {
    async opening() {
      await page.getByLabel("Open a file").first().setInputFiles(path);
      await summary();
    },
    // BERT would take minutes for each of the steps after this one.
    async "choosing measures"() {
      await page.locator("details.settings > summary").click();
      await page.locator('input[value="lid_bert"]:visible').uncheck();
      await page.locator('input[value="ngram_1"]:visible').check();
      await settled();
    },
    async reloading() {
      await page.reload();
      await summary();
      await settled();
    },
    async "selecting turns"() {
      await page.locator('[data-timeline="lid_wmd"] [role="slider"]').press("End");
      await page.locator(".turn.selected .who").press("ArrowUp");
      await settled();
    },
    async editing() {
      await button("Edit").click();
      await page.locator(".editor textarea").fill("This turn was edited.");
      await button("Rescore").click();
      await settled();
    },
    async exporting() {
      for (const box of await page.locator(".export input").all()) await box.check();
      await Promise.all([page.waitForEvent("download"), button("Turns CSV").click()]);
    },
    async "a study"() {
      await page.evaluate(() => (location.hash = "study"));
      for (const measure of ["sim_vec", "lid_wmd"]) await page.locator(`input[value="${measure}"]:visible`).uncheck();
      await button("Run the study").click();
      await button("study.json").waitFor();
    },
  };
}

export async function blocking() {
  const texts = freshTexts(20_000);
  // Handing the page a file's content would itself hold the page up, so it gets a path.
  const path = join(mkdtempSync(join(tmpdir(), "entrain-")), "corpus.tsv");
  process.on("exit", () => rmSync(dirname(path), { recursive: true }));
  for (const length of [100, 500, TURNS]) {
    writeFileSync(path, tableOf(texts, length));
    await inChromium(async ({ page, site }) => {
      let longest = 0;
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      page.on("console", (line) => {
        if (line.text().startsWith("task ")) longest = Math.max(longest, Number(line.text().slice(5)));
      });
      await page.addInitScript(watchTasks);
      await page.goto(`${site.url}?backend=cpu`);
      await page.locator("[data-pattern]").waitFor();
      for (const [name, step] of Object.entries(stepsOf(page, path))) {
        longest = 0;
        const start = performance.now();
        await step();
        const seconds = Math.round((performance.now() - start) / 1e3);
        // Work is stored a moment after it is shown.
        await page.waitForTimeout(3000);
        console.log(`dialogues of ${length} turns, ${name} (${seconds} s): the longest task took ${longest} ms`);
      }
    });
  }
}
