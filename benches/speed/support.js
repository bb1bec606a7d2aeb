// What the benchmark's sections share: fresh text, a browser, the peers, and printing ratios.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { serve } from "../../tests/browser/server.js";
import { dialoguesOf, readData } from "../quality/entrain.js";
import { median } from "../quality/statistics.js";

/** @import { Turn } from "../quality/entrain.js" */
/** @typedef {Awaited<ReturnType<typeof openSession>>} Session */

export const DATA = process.argv[2];
export const PEERS = process.env.PEERS ?? "";
export const ROUNDS = 7;
/** The page, once the user's own dialogue has taken the example's place. */
export const OWN_WORK = "main:not(:has([data-example]))";

const CORPORA = { en: "train/en-topical-chat.csv", ja: "eval/ja-real-persona-chat-dev.csv" };
/** @type {Partial<Record<string, string[]>>} */
const unused = {};

/**
 * No text is given out twice, so that no cache answers.
 * @param {number} count
 * @param {keyof CORPORA} language
 */
export function freshTexts(count, language = "en") {
  const texts = () => dialoguesOf(readData(DATA, CORPORA[language])).flatMap((turns) => turns.map((turn) => turn.text));
  return (unused[language] ??= [...new Set(texts())]).splice(0, count);
}

/** @type {(texts: string[]) => Turn[]} */
export const inTurns = (texts) => texts.map((text, place) => ({ speaker: "AB"[place % 2], text }));

/** @param {() => unknown} work */
export function clocked(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * @param {"gensim" | "bert_score"} peer
 * @param {object} job
 * @returns {{ milliseconds: number, values: number[] }}
 */
export function python(peer, job) {
  const options = { input: JSON.stringify(job), maxBuffer: 2 ** 30 };
  return JSON.parse(execFileSync(`${PEERS}/python/bin/python`, ["benches/speed/peers.py", peer], options).toString());
}

/**
 * A blank page on a host with no special headers.
 * @param {string[]} args Chromium's.
 */
async function openSession(args) {
  const [site, browser] = await Promise.all([serve(), chromium.launch({ executablePath: process.env.CHROMIUM, args })]);
  Object.assign(site.folders, { peers: PEERS, bench: "benches/speed" });
  // One answer for each visit, reloads included.
  site.changes["blank.html"] = Array(ROUNDS + 1).fill(() => "<!doctype html>");
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
  await page.goto(`${site.url}blank.html`);
  /** @type {(name: string, ...args: unknown[]) => Promise<any>} Calls an export of in-page.js. */
  const call = (name, ...args) =>
    page.evaluate(async ({ url, name, args }) => (await import(url))[name](...args), {
      url: `${site.url}bench/in-page.js`,
      name,
      args,
    });
  return { site, browser, page, call };
}

/**
 * @template T
 * @param {(session: Session) => Promise<T>} work
 * @param {string[]} args
 */
export async function inChromium(work, args = []) {
  const session = await openSession(args);
  try {
    return await work(session);
  } finally {
    await session.browser.close();
    session.site.close();
  }
}

/** @type {(value: number) => number} */
export const short = (value) => Number(value.toPrecision(3));

/**
 * Prints the medians of rounds that ran back to back, and the median and range of their ratios.
 * @param {string} label
 * @param {number[][]} rounds Ours and the peer's.
 * @param {string} unit
 */
export function compare(label, rounds, unit = "ms") {
  const [ours, peer] = [0, 1].map((side) => short(median(rounds.map((round) => round[side]))));
  const ratios = rounds.map(([ours, peer]) => peer / ours);
  const range = `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`;
  console.log(`${label}: ${ours} ${unit} against ${peer} ${unit}, ratio ${short(median(ratios))} (${range})`);
}

/**
 * @template T
 * @param {() => Promise<T> | T} round
 * @param {number} count
 */
export async function repeat(round, count = ROUNDS) {
  const results = [];
  while (results.length < count) results.push(await round());
  return results;
}

/** @type {(a: number[], b: number[]) => number} */
export const largestGap = (a, b) =>
  a.length === b.length ? a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0) : NaN;
