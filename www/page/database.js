// The browser's database. docs/saving.md lists what it holds.

export const DATABASE = "entrain";
const VERSION = 2;
/** The user's work, as texts under keys. */
export const RECORDS = "records";
/** The bytes of the user's files, by their ids. */
export const FILES = "files";
/** The engine's answers, and each one's size and time of last use. */
export const RESULTS = "results";
export const RESULT_USES = "result-uses";
export const ALL_STORES = [RECORDS, FILES, RESULTS, RESULT_USES];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => {
    for (const name of ALL_STORES) {
      if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
    }
  };
  const database = await settled(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/**
 * @param {string[]} stores
 * @param {IDBTransactionMode} mode
 */
async function begin(stores, mode) {
  // Work that is reported as saved must be on the disk. A lost result is only computed again.
  const durability = stores.includes(RECORDS) ? "strict" : "relaxed";
  try {
    opening ??= open();
    return (await opening).transaction(stores, mode, { durability });
  } catch (thrown) {
    opening = undefined;
    throw thrown;
  }
}

/** @param {string} store */
export async function forReading(store) {
  return (await begin([store], "readonly")).objectStore(store);
}

/**
 * Makes all of the changes or none.
 * @param {string[]} stores
 * @param {(transaction: IDBTransaction) => void} change
 * @returns {Promise<unknown>}
 */
export async function commit(stores, change) {
  const transaction = await begin(stores, "readwrite");
  try {
    change(transaction);
  } catch (thrown) {
    transaction.abort();
    throw thrown;
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
  });
}

/** @param {string} prefix */
export const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
