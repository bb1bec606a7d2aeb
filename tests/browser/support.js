import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { serve } from "./server.js";

export const TOY = { model: "./fixtures/toy-bert", vectors: "./fixtures/parity/vectors.txt" };
export const TOY_FLAGS = "--model tests/fixtures/toy-bert --vectors tests/fixtures/parity/vectors.txt";
export const CHAT =
  "Ann: hey, my bike has a flat tyre!\nBo: oh no, a flat tyre!\nAnn: back one. super annoying\nBo: got a pump?";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

/** The command line's JSON lines. */
export function commandLine(line, input) {
  const output = execFileSync("target/release/entrain", [...line.split(" "), "--format", "jsonl"], {
    input,
    stdio: "pipe",
    maxBuffer: Infinity,
  });
  return output
    .toString()
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
}

/** Gives a `test` whose body gets a fresh page and server. Any page error, refusal by the policy or request to another origin fails it. */
export function inBrowser(args = []) {
  const launching = chromium.launch({ executablePath: process.env.CHROMIUM || undefined, args });
  after(async () => (await launching).close());
  return (name, body, options = {}) =>
    test(name, { timeout: 300_000 }, async (t) => {
      const [site, context] = await Promise.all([
        serve(),
        (await launching).newContext({ locale: "en-GB", serviceWorkers: "block", ...options }),
      ]);
      t.after(() => context.close().then(site.close));
      const [page, faults] = [await context.newPage(), []];
      page.setDefaultTimeout(Number(process.env.PATIENCE_SECONDS ?? 120) * 1000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && !site.allowsViolations && faults.push(line.text()),
      );
      context.on("request", (request) => {
        if (!request.url().includes(new URL(site.url).origin) && !site.allowsOtherOrigins)
          faults.push(`asked for ${request.url()}`);
      });
      await body({ page, site, context });
      assert.deepEqual(faults, []);
    });
}

export async function analyse(page, text) {
  await page.getByLabel("Dialogue").fill(text);
  await page.getByRole("button", { name: "Analyse" }).click();
}

/** Unfolds the measures and settings of Analyse. They fold again with each new reading. */
export async function openSettings(page) {
  const fold = page.locator("details.settings");
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
}

/** Waits until the user's own dialogue has taken the example's place, and has its summary. */
export const ownSummary = (page) => page.locator("main:not(:has([data-example])) [data-pattern]").waitFor();

export const cell = (page, turn, measure) => page.locator(`[data-turn="${turn}"] [data-measure="${measure}"]`);

/** Waits for the score. */
export const scoreOf = async (page, turn, measure) =>
  Number(await cell(page, turn, measure).and(page.locator("[data-score]")).getAttribute("data-score"));

export function assertNear(found, expected, tolerance = 1e-4) {
  const isNear = found === expected || (found !== null && expected !== null && Math.abs(found - expected) <= tolerance);
  assert.ok(isNear, `found ${found}, expected ${expected}`);
}

export function assertSameScores(found, expected) {
  assert.equal(found.length, expected.length);
  for (const [index, row] of expected.entries()) {
    const measures = Object.keys(row).filter((key) =>
      /^(lid_|sim_|ngram_|word_freq|lsm|coordination|shared_)/.test(key),
    );
    assert.ok(measures.length > 0);
    for (const measure of measures) assertNear(found[index][measure], row[measure]);
  }
}

/** Opens a page that holds `window.engine`, made by the JavaScript module, and `window.notices`. */
export async function createEngine({ page, site }, options) {
  site.changes["blank.html"] = [() => "<!doctype html><link rel=icon href=icon.svg>"];
  await page.goto(`${site.url}blank.html`);
  return page.evaluate(async (options) => {
    const { Entrain } = await import("./entrain.js");
    window.notices = [];
    window.engine = await Entrain.create({ ...options, onNotice: (notice) => window.notices.push(notice) });
    return window.engine.backend;
  }, options);
}

export const callEngine = (page, method, ...args) =>
  page.evaluate(([method, args]) => window.engine[method](...args), [method, args]);

/** The text of the file that `trigger` saves. */
export async function saved(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path());
}

export const asFile = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
