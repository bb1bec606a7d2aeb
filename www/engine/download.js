// Fetching model files, with progress, and keeping the good ones in the browser's cache.

import { failure } from "./failure.js";

/** Entries are whole files under their addresses. A change to that needs a new name. */
const CACHE = "entrain-models-1";
/** A worker has 4 GB to address, and holds a file twice while loading it. */
const MAX_MEGABYTES = 1000;
/** A download that sends nothing for this long has failed. */
const STALL_SECONDS = 30;

/**
 * @param {number} bytes
 * @param {string} name
 */
export function checkModelSize(bytes, name) {
  if (bytes > MAX_MEGABYTES * 1e6) {
    const message = `the file is larger than the limit of ${MAX_MEGABYTES} MB`;
    throw failure("file-too-large", message, { limit: MAX_MEGABYTES }, name);
  }
}

/**
 * The cache is absent on plain HTTP and can be full; either only costs a download.
 * @template T
 * @param {(cache: Cache) => Promise<T>} action
 * @returns {Promise<T | undefined>}
 */
async function withCache(action) {
  try {
    return await action(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/**
 * Frees a large array now. A worker makes so little garbage that the collector would leave it for minutes.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export const discard = (bytes) => void bytes.buffer.transfer?.(0);

/** The files of one model. `keep` says that they were good and have been read; only then are they cached. */
export class Downloads {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #fresh = new Map();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #given = [];
  #done = 0;
  #signal;
  #report;
  /** The bytes to come in all, where that is known beforehand. */
  expected = 0;

  /**
   * @param {AbortSignal} signal
   * @param {(done: number, total: number) => void} report
   */
  constructor(signal, report) {
    this.#signal = signal;
    this.#report = report;
  }

  /**
   * @param {URL} url
   * @param {(content: Uint8Array) => void} [check] Throws for a wrong file. A cached one is then fetched anew.
   * @returns {Promise<Uint8Array>}
   */
  async get(url, check) {
    const cached = await withCache(async (cache) => {
      const buffer = await (await cache.match(url))?.arrayBuffer();
      const content = buffer && new Uint8Array(buffer);
      if (content) check?.(content);
      return content;
    });
    if (cached) {
      this.expected -= cached.length;
      this.#given.push(cached);
      return cached;
    }
    const content = await this.#fetch(url);
    check?.(content);
    this.#fresh.set(url.href, content);
    this.#given.push(content);
    return content;
  }

  async keep() {
    for (const [url, content] of this.#fresh) await withCache((cache) => cache.put(url, new Response(content)));
    this.#fresh.clear();
    this.#given.splice(0).forEach(discard);
  }

  /**
   * @param {URL} url
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async #fetch(url) {
    const name = url.pathname.split("/").at(-1) ?? url.href;
    this.#signal.throwIfAborted();
    const controller = new AbortController();
    const abort = () => controller.abort();
    this.#signal.addEventListener("abort", abort);
    let stallTimer = setTimeout(abort, STALL_SECONDS * 1000);
    try {
      // The HTTP cache could hold on to the very answer that failed the check.
      const response = await fetch(url, { signal: controller.signal, cache: "no-store" });
      const { status } = response;
      if (!response.ok || !response.body) throw failed(name, `status ${status}`, { kind: "http-status", status });
      const length = Number(response.headers.get("content-length"));
      checkModelSize(length, name);
      const start = this.#done;
      const counter = new TransformStream({
        transform: (/** @type {Uint8Array} */ chunk, stream) => {
          clearTimeout(stallTimer);
          stallTimer = setTimeout(abort, STALL_SECONDS * 1000);
          this.#done += chunk.length;
          checkModelSize(this.#done - start, name);
          this.#report(this.#done, Math.max(this.expected, start + length, this.#done));
          stream.enqueue(chunk);
        },
      });
      return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    } catch (thrown) {
      this.#signal.throwIfAborted();
      if (controller.signal.aborted) {
        throw failed(name, `nothing arrived for ${STALL_SECONDS} seconds`, { kind: "stalled", seconds: STALL_SECONDS });
      }
      if (!(thrown instanceof Error)) throw thrown;
      throw failed(name, thrown.message, { kind: "no-network" });
    } finally {
      clearTimeout(stallTimer);
      this.#signal.removeEventListener("abort", abort);
    }
  }
}

/**
 * @param {string} name
 * @param {string} detail In English. The page words the fault in its own locale.
 * @param {Record<string, unknown>} fault A `DownloadFault` of src/core/error.
 */
function failed(name, detail, fault) {
  return failure("download", `the download failed: ${detail}`, { ...fault, detail }, name);
}
