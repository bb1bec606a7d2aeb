// Other workers that run the encoder's blocks beside this one. A static host allows no shared memory,
// so each has a copy of the blocks, and is started only for a job that is worth it.

import { discard } from "./download.js";
import { platform } from "./platform.js";

/** @import { Core, Model } from "./types.js" */

/** Each costs some 45 MB. */
const MOST = 3;
const WORTHWHILE_TOKENS = 300;

export class Pool {
  #core;
  #model;
  #isStarted = false;
  /** @type {Worker[]} */
  #all = [];
  /** @type {{ worker: Worker, waiting: ((rows?: Float32Array) => void)[] }[]} */
  #ready = [];

  /**
   * @param {Core} core
   * @param {Model} model
   */
  constructor(core, model) {
    this.#core = core;
    this.#model = model;
  }

  /**
   * How many can take work now. The job never waits for one to start.
   * @param {number} tokens
   */
  available(tokens) {
    if (tokens >= WORTHWHILE_TOKENS && !this.#isStarted) {
      this.#isStarted = true;
      // Without helpers, as where a worker may not start another, the job is only slower.
      Promise.resolve()
        .then(() => this.#start())
        .catch(() => {});
    }
    return this.#ready.length;
  }

  #start() {
    const count = Math.min(MOST, navigator.hardwareConcurrency - 1);
    const blocks = count > 0 && this.#model.blocks();
    while (this.#all.length < count) {
      const worker = platform.startWorker(new URL("./helper.js", import.meta.url));
      /** @type {((rows?: Float32Array) => void)[]} */
      const waiting = [];
      this.#all.push(worker);
      worker.addEventListener("message", ({ data }) =>
        data ? waiting.shift()?.(data) : this.#ready.push({ worker, waiting }),
      );
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        worker.terminate();
        this.#ready = this.#ready.filter((helper) => helper.worker !== worker);
        for (const resolve of waiting.splice(0)) resolve();
      });
      worker.postMessage({ module: this.#core.program(), blocks });
    }
    if (blocks) discard(blocks);
  }

  /**
   * @param {number} index
   * @param {Float32Array} embedded
   * @param {Uint32Array} lengths
   * @returns {Promise<Float32Array | undefined>} Nothing if the helper failed.
   */
  forward(index, embedded, lengths) {
    const helper = this.#ready[index];
    helper?.worker.postMessage({ embedded, lengths }, [embedded.buffer]);
    return new Promise((resolve) => (helper ? helper.waiting.push(resolve) : resolve(undefined)));
  }

  close() {
    for (const worker of this.#all) worker.terminate();
  }
}
