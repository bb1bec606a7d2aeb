// The user's work in IndexedDB, as texts under keys. docs/annotation.md lists the keys.

const [DATABASE, VERSION, RECORDS] = ["entrain", 1, "records"];
const OWN_DESK = "entrain-desk";
/** How long the tab before a reload may take to let go of its desk. */
const HANDOVER_MILLISECONDS = 700;

const otherTabs = new BroadcastChannel(DATABASE);
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
  const database = await settled(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function records(mode) {
  try {
    // Strict, so that what is reported as saved is on the disk.
    return (await (opening ??= open())).transaction(RECORDS, mode, { durability: "strict" }).objectStore(RECORDS);
  } catch (thrown) {
    opening = undefined;
    throw thrown;
  }
}

/**
 * @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<unknown>}
 */
async function commit(change) {
  const store = await records("readwrite");
  const { transaction } = store;
  try {
    change(store);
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
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {string} prefix
 * @returns {Promise<[string, string][]>} Each key without the prefix, and its text.
 */
export async function read(prefix) {
  const [store, range] = [await records("readonly"), startingWith(prefix)];
  const [keys, texts] = await Promise.all([settled(store.getAllKeys(range)), settled(store.getAll(range))]);
  return keys.map((key, index) => [String(key).slice(prefix.length), texts[index]]);
}

/**
 * Writes all of them or none.
 * @param {[string, string][]} entries
 */
export async function write(entries) {
  await commit((store) => entries.forEach(([key, text]) => store.put(text, key)));
  otherTabs.postMessage(entries.filter(([key]) => key.startsWith("answer/")).map(([, text]) => text));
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
  await commit((store) => store.clear());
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

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Holds the desk for as long as this tab lives. Plain HTTP has no locks.
 * @param {string} desk
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
const take = (desk, options) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const hold = (/** @type {Lock | null} */ lock) => (resolve(!!lock), lock && new Promise(() => {}));
    navigator.locks.request(`${OWN_DESK}-${desk}`, options, hold).catch(() => resolve(false));
  });

/**
 * Each tab works at a desk of its own: the one it had before a reload, else the free one used last, else a new one.
 * @returns {Promise<string>}
 */
export async function claimDesk() {
  const claim = async () => {
    const own = sessionStorage.getItem(OWN_DESK);
    if (own && (await take(own, { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) }))) return own;
    const used = (await read("used/")).sort(([, a], [, b]) => b.localeCompare(a)).map(([desk]) => desk);
    for (const desk of used) if (await take(desk, { ifAvailable: true })) return desk;
    const fresh = randomId();
    await take(fresh, {});
    return fresh;
  };
  const desk = await claim();
  sessionStorage.setItem(OWN_DESK, desk);
  return desk;
}
