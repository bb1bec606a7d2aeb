// A phone that kills a tab for its memory reloads it. Restored work must not then start the same load again by itself.

import { failure } from "./failure.js";

const MARK = "entrain-unfinished";
const WAITS = "it had not finished when the page was last closed, so it waits for you";
let running = 0;
/** @type {boolean | undefined} */
let wasInterrupted;

/**
 * @template T
 * @param {(storage: Storage) => T} action
 * @returns {T | undefined} Nothing where storage is shut off, and then no work is restored either.
 */
function withSession(action) {
  try {
    return action(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {() => Promise<unknown>} run
 * @returns {Promise<unknown>}
 */
export async function unlessInterrupted(run) {
  wasInterrupted ??= withSession((storage) => storage.getItem(MARK) !== null);
  if (wasInterrupted && navigator.userActivation?.isActive === false) throw failure("interrupted", WAITS, {});
  wasInterrupted = false;
  running += 1;
  withSession((storage) => storage.setItem(MARK, "1"));
  try {
    return await run();
  } finally {
    running -= 1;
    if (running === 0) withSession((storage) => storage.removeItem(MARK));
  }
}
