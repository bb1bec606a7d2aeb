// The user's work in the browser's database, as texts under keys.

import { ALL_STORES, commit, DATABASE, FILES, forReading, RECORDS, settled, startingWith } from "./database.js";
import { pause } from "./frames.js";
import { forgetResults } from "./results.js";
import { markStored, unstoredFiles } from "./stored-files.js";

export { randomId } from "./ids.js";

const HEADERS = "piece/";
const LONG_TEXT = 1e6;
const otherTabs = new BroadcastChannel(DATABASE);

/**
 * @param {string} prefix
 * @returns {Promise<[string, string][]>} Each key without the prefix, and its text.
 */
export async function read(prefix) {
  const store = await forReading(RECORDS);
  const range = startingWith(prefix);
  const [keys, texts] = await Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]);
  // Getting a long text and copying it into the page's memory each take a while.
  if (texts.some((text) => text.length > LONG_TEXT)) await pause();
  return keys.map((key, index) => [String(key).slice(prefix.length), texts[index]]);
}

/**
 * Writes all of them or none, with the files that their pieces name. An entry without a text deletes its key.
 * @param {[string, string | null | undefined][]} entries
 */
export async function write(entries) {
  const headers = entries.filter(([key]) => key.startsWith(HEADERS)).map(([, text]) => text);
  const files = unstoredFiles(namedFiles(headers));
  /** @param {IDBTransaction} transaction */
  const change = (transaction) => {
    for (const [id, bytes] of files) transaction.objectStore(FILES).put(bytes, id);
    for (const [key, text] of entries) {
      if (typeof text === "string") transaction.objectStore(RECORDS).put(text, key);
      else transaction.objectStore(RECORDS).delete(key);
    }
    if (headers.some((text) => !text)) deleteUnnamedFiles(transaction);
  };
  try {
    await commit([RECORDS, FILES], change);
  } catch (thrown) {
    if (!(thrown instanceof DOMException && thrown.name === "QuotaExceededError")) throw thrown;
    // Results can be computed again, so they make room for work.
    await forgetResults();
    await commit([RECORDS, FILES], change);
  }
  markStored(files.map(([id]) => id));
  otherTabs.postMessage(entries.filter(([key]) => key.startsWith("answer/")).map(([, text]) => text));
}

/**
 * @param {(string | null | undefined)[]} headers
 * @returns {Set<string>}
 */
function namedFiles(headers) {
  return new Set(headers.flatMap((text) => (text ? JSON.parse(text).files : [])));
}

/** @param {IDBTransaction} transaction */
function deleteUnnamedFiles(transaction) {
  const headers = transaction.objectStore(RECORDS).getAll(startingWith(HEADERS));
  const ids = transaction.objectStore(FILES).getAllKeys();
  ids.onsuccess = () => {
    const named = namedFiles(headers.result);
    for (const id of ids.result) {
      if (!named.has(String(id))) transaction.objectStore(FILES).delete(id);
    }
  };
}

/**
 * @param {(answers: string[]) => void} listener
 * @returns {() => void} Stops it.
 */
export function hearAnswers(listener) {
  const hear = (/** @type {MessageEvent} */ { data }) => data?.length && listener(data);
  otherTabs.addEventListener("message", hear);
  return () => otherTabs.removeEventListener("message", hear);
}

/** Other sites may share the origin, so only Entrain's own names go. */
export async function erase() {
  await commit(ALL_STORES, (transaction) => {
    for (const name of ALL_STORES) transaction.objectStore(name).clear();
  });
  const isOurs = (/** @type {string} */ name) => name.startsWith("entrain-");
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage).filter(isOurs)) storage.removeItem(key);
  }
  for (const name of ((await self.caches?.keys()) ?? []).filter(isOurs)) await caches.delete(name);
  otherTabs.postMessage(null);
  location.reload();
}
otherTabs.addEventListener("message", ({ data }) => data === null && location.reload());

/** @returns {Promise<boolean>} Whether the browser will keep the work when it runs short of space. */
export const askToPersist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;
