// Chooses the worker for each request, and moves the work to the CPU when the GPU fails.
// The page and entrain.js both go through this.

import { Channel } from "./channel.js";
import { asFailure, CANCELLED } from "./failure.js";
import { unlessInterrupted } from "./interruption.js";
import { platform } from "./platform.js";

/** @import { Watch } from "./channel.js" */
/** @import { ModelChoice, Notice, Request, Source } from "./types.js" */
/** @typedef {string | Blob | Iterable<File>} Given */

/** @type {WeakMap<object, Source>} */
const sources = new WeakMap();
let lastKey = 0;

/**
 * A worker gets a new copy of the files with each request, so it knows them by a key.
 * @param {Given | null | undefined} given
 * @param {string} name For a blob, which has none.
 * @returns {Source | null | undefined}
 */
function toSource(given, name) {
  if (typeof given === "string") return /^\.*\//.test(given) ? platform.resolve(given) : given;
  if (given && !sources.has(given)) {
    const files = given instanceof File ? [given] : given instanceof Blob ? [new File([given], name)] : [...given];
    sources.set(given, { key: ++lastKey, files });
  }
  return given && sources.get(given);
}

export class Client {
  #choice;
  #onChange;
  #closed = false;
  /** @type {Channel | undefined} */
  #cpu;
  /** @type {Promise<Channel | undefined> | undefined} */
  #gpu;
  /** @type {"cpu" | "gpu" | undefined} Where BERT runs, once that is decided. */
  backend;

  /**
   * @param {string} choice `cpu`, `gpu` or `auto`.
   * @param {(backend: string, notice: Notice | null) => void} onChange
   */
  constructor(choice, onChange) {
    this.#choice = choice;
    this.#onChange = onChange;
  }

  /**
   * Starts the worker that will run BERT, or the one for all else.
   * @param {boolean} forBert
   */
  async start(forBert) {
    await (
      await this.#channel(forBert)
    ).ready;
  }

  /**
   * @param {Request} request
   * @param {ModelChoice<Given>} choice
   * @param {boolean} forBert Others stay on the CPU worker, and never wait for the GPU to start.
   * @param {Watch} watch
   * @returns {Promise<unknown>}
   */
  async request(request, choice, forBert, watch) {
    const models = {
      ...choice,
      vectors: toSource(choice.vectors, "vectors"),
      model: toSource(choice.model, "model"),
      predictor: toSource(choice.predictor, "predictor"),
      examples: toSource(choice.examples, "examples"),
    };
    const channel = await this.#channel(forBert);

    try {
      return await channel.send(request, models, watch);
    } catch (thrown) {
      const failure = asFailure(thrown);
      // A CPU worker that died is not given the same work again: it may have run out of memory.
      if (channel.backend !== "gpu" || failure.code !== "device") throw failure;
      channel.end(failure);
      this.#useCpu(String(failure.args.detail));
      return this.request(request, choice, forBert, watch);
    }
  }

  /**
   * `request` for the page, which has no AbortController of its own.
   * @param {Request} request
   * @param {ModelChoice<Given>} choice
   * @param {boolean} forBert
   * @param {Watch["onProgress"]} onProgress
   */
  begin(request, choice, forBert, onProgress) {
    const controller = new AbortController();
    const send = () => this.request(request, choice, forBert, { signal: controller.signal, onProgress });
    return { result: forBert ? unlessInterrupted(send) : send(), cancel: () => controller.abort() };
  }

  close() {
    this.#closed = true;
    this.#cpu?.end(CANCELLED);
    void this.#gpu?.then((channel) => channel?.end(CANCELLED));
  }

  /** @param {boolean} forBert */
  async #channel(forBert) {
    const gpu = forBert ? await (this.#gpu ??= this.#openGpu()) : undefined;
    if (this.#closed) throw CANCELLED;
    if (gpu) return gpu;
    if (!this.#cpu || this.#cpu.ending) this.#cpu = new Channel("cpu");
    return this.#cpu;
  }

  /** @returns {Promise<Channel | undefined>} */
  async #openGpu() {
    if (this.#choice === "cpu") return this.#useCpu();
    const adapter = await globalThis.navigator?.gpu
      ?.requestAdapter({ powerPreference: "high-performance" })
      .catch(() => null);
    // A software adapter is many times slower than the CPU worker.
    if (
      this.#choice === "auto" &&
      (!adapter || adapter.info?.isFallbackAdapter || adapter.info?.architecture === "swiftshader")
    ) {
      return this.#useCpu();
    }
    if (!adapter) return this.#useCpu("this browser offers no WebGPU adapter");
    const channel = new Channel("gpu");
    try {
      await channel.ready;
    } catch (thrown) {
      return this.#useCpu(String(asFailure(thrown).args.detail));
    }
    this.backend = "gpu";
    this.#onChange("gpu", null);
    return channel;
  }

  /**
   * @param {string} [detail] What went wrong with the GPU, if one was wanted.
   * @returns {undefined}
   */
  #useCpu(detail) {
    if (this.backend === "cpu") return;
    this.backend = "cpu";
    this.#gpu = Promise.resolve(undefined);
    const message = `the GPU could not be used, so the work runs on the CPU (${detail})`;
    this.#onChange("cpu", detail === undefined ? null : { code: "gpu-fallback", message, args: { detail } });
  }
}
