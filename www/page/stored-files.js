// The user's own files. A browser forgets a picked file at a reload, so its bytes are stored with the work that names it.

import { failure } from "../engine/failure.js";
import { FILES, forReading, settled } from "./database.js";
import { contentId, randomId } from "./ids.js";

/** @typedef {{ stored_file: string, path: string }} StoredFile */

/** A larger file serves until the page is closed. */
const MOST_BYTES = 200e6;

/** @type {Map<string, Blob>} Every file that this tab has used. */
const inUse = new Map();
/** @type {Map<string, ArrayBuffer>} */
const unstored = new Map();

/**
 * @param {File} file
 * @param {string} path
 * @returns {Promise<StoredFile>}
 */
export async function keepFile(file, path) {
  // The reader names the cause if it is too large or unreadable.
  const bytes = file.size > MOST_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  const id = bytes ? await contentId(bytes) : randomId();
  if (bytes) keepBytes(id, new Uint8Array(bytes));
  else inUse.set(id, file);
  return { stored_file: id, path };
}

/**
 * @param {string} id
 * @param {Uint8Array<ArrayBuffer>} bytes With a buffer of its own.
 */
export function keepBytes(id, bytes) {
  inUse.set(id, new Blob([bytes]));
  unstored.set(id, bytes.buffer);
}

/** @param {Set<string>} ids */
export const unstoredFiles = (ids) => [...unstored].filter(([id]) => ids.has(id));

/** @param {string[]} ids */
export function markStored(ids) {
  for (const id of ids) unstored.delete(id);
}

/**
 * @param {string} id
 * @returns {Promise<Blob | undefined>}
 */
async function findBlob(id) {
  if (!inUse.has(id)) {
    const bytes = await settled((await forReading(FILES)).get(id));
    if (bytes) inUse.set(id, new Blob([bytes]));
  }
  return inUse.get(id);
}

/**
 * @param {string} id
 * @returns {Promise<Uint8Array | undefined>} Nothing for a file that is absent or too large to store.
 */
export async function storedBytes(id) {
  const blob = await findBlob(id);
  return blob && blob.size <= MOST_BYTES ? new Uint8Array(await blob.arrayBuffer()) : undefined;
}

/**
 * @param {StoredFile} stored
 * @returns {Promise<File>}
 */
export async function openFile({ stored_file: id, path }) {
  const blob = await findBlob(id);
  if (!blob) throw failure("file-absent", `${path} is not in this browser`, { name: path });
  return new File([blob], path);
}

/** @type {Set<string>} */
const allowedNow = new Set();
const ALLOWED = "entrain-allowed-model:";

/**
 * A project can come from anyone, so a model that it names is fetched only once the user has asked for it here.
 * @param {string} name
 */
export function allowRemote(name) {
  allowedNow.add(name);
  try {
    localStorage.setItem(ALLOWED + name, "1");
  } catch {
    // Then it is allowed for this visit only.
  }
}

/** @param {string} name */
export const isAllowed = (name) => allowedNow.has(name) || localStorage.getItem(ALLOWED + name) !== null;
