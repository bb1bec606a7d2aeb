// Holds one loaded model, and shares a load that is under way among the jobs that wait for it.

import { Downloads } from "./download.js";

/** @import { Handle } from "./types.js" */
/** @typedef {(done: number, total: number) => void} Listener */
/** @typedef {{ promise: Promise<Handle>, controller: AbortController, listeners: Set<Listener> }} Load */

const REPORT_MILLISECONDS = 100;
/** When an edit replaces a job, its successor should find the download still running. */
const GRACE_MILLISECONDS = 300;

export class Slot {
  /** @type {{ key: string, handle: Handle } | undefined} */
  #current;
  /** @type {Map<string, Load>} */
  #loads = new Map();

  /**
   * The model stays valid until the caller next awaits. If loading fails, the current one stays.
   * @param {string} key
   * @param {(downloads: Downloads) => Promise<Handle>} open
   * @param {AbortSignal} signal
   * @param {Listener} listener
   * @returns {Promise<Handle>}
   */
  async get(key, open, signal, listener) {
    signal.throwIfAborted();
    if (this.#current?.key === key) return this.#current.handle;
    const load = this.#loads.get(key) ?? this.#start(key, open);
    load.listeners.add(listener);
    const abandoned = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    try {
      return await Promise.race([load.promise, abandoned]);
    } finally {
      load.listeners.delete(listener);
      setTimeout(() => load.listeners.size === 0 && load.controller.abort(), GRACE_MILLISECONDS);
    }
  }

  /**
   * @param {string} key
   * @param {(downloads: Downloads) => Promise<Handle>} open
   * @returns {Load}
   */
  #start(key, open) {
    const controller = new AbortController();
    /** @type {Set<Listener>} */
    const listeners = new Set();
    /** @type {[number, number] | undefined} */
    let unreported;
    // The newest figures go out after a pause, so that a stalled download shows where it stopped.
    const report = () => {
      for (const listener of listeners) if (unreported) listener(...unreported);
      unreported = undefined;
    };
    const downloads = new Downloads(controller.signal, (done, total) => {
      if (!unreported) setTimeout(report, REPORT_MILLISECONDS);
      unreported = [done, total];
    });
    const forget = () => this.#loads.get(key)?.controller === controller && this.#loads.delete(key);
    controller.signal.addEventListener("abort", forget);
    const run = async () => {
      const handle = await open(downloads);
      await downloads.keep();
      // Two loads can end in the same instant, and the jobs that waited for the first have not yet taken it.
      const replaced = this.#current?.handle;
      setTimeout(() => replaced?.free());
      this.#current = { key, handle };
      return handle;
    };
    const load = { promise: run().finally(forget), controller, listeners };
    this.#loads.set(key, load);
    return load;
  }
}
