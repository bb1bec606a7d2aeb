// One worker, and the requests that it has not answered yet.

import { CANCELLED, failure } from "./failure.js";
import { platform } from "./platform.js";

/** @import { Failure, FromWorker, ModelChoice, Progress, Request } from "./types.js" */
/** @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Watch */
/** @typedef {Watch & { resolve: (result: unknown) => void, reject: (failure: Failure) => void }} Pending */

export class Channel {
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #worker;
  /** @type {(failure: Failure) => void} */
  #failStart = () => {};
  /** @type {Failure | undefined} Why the worker has ended, once it has. */
  ending;
  /** @type {Promise<void>} */
  ready;

  /** @param {"cpu" | "gpu"} backend */
  constructor(backend) {
    this.backend = backend;
    this.#worker = platform.startWorker(new URL("./worker.js", import.meta.url), backend);
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#crash(event.message ?? "the worker could not be loaded");
    });
    this.ready = new Promise((resolve, reject) => {
      this.#failStart = reject;
      this.#worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if (data.type === "ready") resolve();
        else if (data.type === "crashed") this.#crash(data.detail);
        else if (data.type === "progress") this.#pending.get(data.id)?.onProgress?.(data.progress);
        else if (data.type === "result") this.#pending.get(data.id)?.resolve(data.result);
        else this.#pending.get(data.id)?.reject(data.failure);
      });
    });
    // Whoever sends a request hears of a failed start through it.
    this.ready.catch(() => {});
  }

  /**
   * @param {Request} request
   * @param {ModelChoice} models
   * @param {Watch} watch
   * @returns {Promise<unknown>}
   */
  async send(request, models, watch) {
    if (watch.signal?.aborted) throw CANCELLED;
    if (this.ending) throw this.ending;
    const id = ++this.#lastId;
    const cancel = () => {
      this.#worker.postMessage({ id, cancel: true });
      this.#pending.get(id)?.reject(CANCELLED);
    };
    watch.signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { ...watch, resolve, reject });
        this.#worker.postMessage({ id, request, models });
      });
    } finally {
      watch.signal?.removeEventListener("abort", cancel);
      this.#pending.delete(id);
    }
  }

  /** @param {Failure} reason */
  end(reason) {
    this.ending ??= reason;
    this.#worker.terminate();
    this.#failStart(this.ending);
    for (const pending of this.#pending.values()) pending.reject(this.ending);
  }

  /** @param {string} detail */
  #crash(detail) {
    this.end(failure("device", `the computing device failed: ${detail}`, { detail }));
  }
}
