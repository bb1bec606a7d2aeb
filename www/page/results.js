// The engine's answers, kept so that the same question is not computed twice. A failure here only costs that.

import { isDivided, join } from "../engine/pieces.js";
import { commit, forReading, RESULT_USES, RESULTS, settled } from "./database.js";

const MOST_BYTES = 200e6;
/** What even the least answer counts as, which bounds their number too. */
const LEAST_BYTES = 20e3;
const TIDY_MILLISECONDS = 2000;
const STORES = [RESULTS, RESULT_USES];

/** @typedef {{ key: string, bytes: number, used: number }} Use */

/** @type {ReturnType<typeof setTimeout> | undefined} */
let tidying;

/**
 * @param {string} key
 * @returns {Promise<{ answer: unknown } | undefined>}
 */
export async function findResult(key) {
  try {
    const kept = await settled((await forReading(RESULTS)).get(key));
    if (kept) {
      const use = { key, bytes: kept.bytes, used: Date.now() };
      commit([RESULT_USES], (transaction) => transaction.objectStore(RESULT_USES).put(use, key)).catch(() => {});
    }
    return kept && { answer: await join(kept.answer) };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} answer
 */
export async function keepResult(key, answer) {
  try {
    const bytes = Math.max(sizeOf(answer), LEAST_BYTES);
    if (bytes > MOST_BYTES) return;
    await commit(STORES, (transaction) => {
      transaction.objectStore(RESULTS).put({ answer, bytes }, key);
      transaction.objectStore(RESULT_USES).put({ key, bytes, used: Date.now() }, key);
    });
    tidying ??= setTimeout(() => tidy(MOST_BYTES).catch(() => {}), TIDY_MILLISECONDS);
  } catch {
    // The answer is still shown.
  }
}

/**
 * Deletes the answers that were used least recently, until the rest fit.
 * @param {number} mostBytes
 */
export async function tidy(mostBytes) {
  tidying = undefined;
  /** @type {Use[]} */
  const uses = await settled((await forReading(RESULT_USES)).getAll());
  uses.sort((a, b) => b.used - a.used);
  await commit(STORES, (transaction) => {
    let total = 0;
    for (const { key, bytes } of uses) {
      total += bytes;
      if (total <= mostBytes) continue;
      for (const name of STORES) transaction.objectStore(name).delete(key);
    }
  });
}

export async function forgetResults() {
  await commit(STORES, (transaction) => {
    for (const name of STORES) transaction.objectStore(name).clear();
  });
}

/**
 * The length of its JSON, with any file's bytes.
 * @param {unknown} answer
 */
function sizeOf(answer) {
  if (isDivided(answer)) return answer.pieces.size;
  if (answer && typeof answer === "object" && "bytes" in answer && answer.bytes instanceof Uint8Array) {
    return answer.bytes.length + JSON.stringify({ ...answer, bytes: null }).length;
  }
  return JSON.stringify(answer ?? null).length;
}
