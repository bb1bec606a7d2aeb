// Chooses the worker for each request, and moves the work to the CPU when the GPU fails.
// The page and entrain.js both go through this.

import { Channel } from "./channel.js";
import { asFailure, CANCELLED } from "./failure.js";
import { unlessInterrupted } from "./interruption.js";
import { platform } from "./platform.js";
import { charactersIn, isGpuFaster, recallTimes, rememberTimes, timeBackend } from "./timing.js";

/** @import { Watch } from "./channel.js" */
/** @import { Times } from "./timing.js" */
/** @import { ModelChoice, ModelKind, Notice, Request, Source } from "./types.js" */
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
  #hasGpuFailed = false;
  /** @type {Promise<Times | null> | undefined} */
  #timing;
  /** @type {Times | null} */
  #times = null;
  /** @type {"cpu" | "gpu" | undefined} Where BERT last ran, or where its worker was started. */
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
   * Starts the worker for jobs that need these models.
   * @param {ModelKind[]} kinds
   */
  async start(kinds) {
    const channel = await this.#channel(kinds, 1);
    await channel.ready;
  }

  /**
   * @param {Request} request
   * @param {ModelChoice<Given>} choice
   * @param {ModelKind[]} kinds The models that it scores with. With none it stays on the CPU worker.
   * @param {Watch} watch
   * @returns {Promise<unknown>}
   */
  async request(request, choice, kinds, watch) {
    const characters = this.#choice === "auto" && kinds.length > 0 ? charactersIn(request) : 0;
    const channel = await this.#channel(kinds, characters);
    const models = {
      ...choice,
      vectors: toSource(choice.vectors, "vectors"),
      model: toSource(choice.model, "model"),
      predictor: toSource(choice.predictor, "predictor"),
      examples: toSource(choice.examples, "examples"),
      wordsOnGpu: channel.backend === "gpu" && this.#wantsGpu("vectors", characters),
    };

    try {
      return await channel.send(request, models, watch);
    } catch (thrown) {
      const failure = asFailure(thrown);
      // A CPU worker that died is not given the same work again: it may have run out of memory.
      if (channel.backend !== "gpu" || failure.code !== "device") throw failure;
      channel.end(failure);
      this.#giveUpGpu(failure.args);
      return this.request(request, choice, kinds, watch);
    }
  }

  /**
   * `request` for the page, which has no AbortController of its own.
   * @param {Request} request
   * @param {ModelChoice<Given>} choice
   * @param {ModelKind[]} kinds
   * @param {Watch["onProgress"]} onProgress
   */
  begin(request, choice, kinds, onProgress) {
    const controller = new AbortController();
    const send = () => this.request(request, choice, kinds, { signal: controller.signal, onProgress });
    return { result: kinds.includes("bert") ? unlessInterrupted(send) : send(), cancel: () => controller.abort() };
  }

  close() {
    this.#closed = true;
    this.#cpu?.end(CANCELLED);
    void this.#gpu?.then((channel) => channel?.end(CANCELLED));
  }

  /**
   * BERT is most of any job that has it, so it decides the worker. Other jobs never wait for the trial.
   * @param {ModelKind[]} kinds
   * @param {number} characters
   */
  async #channel(kinds, characters) {
    const kind = kinds.includes("bert") ? "bert" : kinds.at(0);
    if (kind === "bert" && this.#choice === "auto") {
      this.#times = await (this.#timing ??= this.#findTimes().catch(() => null));
    }
    const gpu = kind && this.#wantsGpu(kind, characters) ? await (this.#gpu ??= this.#openGpu()) : undefined;
    if (this.#closed) throw CANCELLED;
    if (kind === "bert") this.#report(gpu ? "gpu" : "cpu");
    return gpu ?? this.#cpuChannel();
  }

  #cpuChannel() {
    if (this.#closed) throw CANCELLED;
    if (!this.#cpu || this.#cpu.ending) this.#cpu = new Channel("cpu");
    return this.#cpu;
  }

  /**
   * @param {ModelKind} kind
   * @param {number} characters
   */
  #wantsGpu(kind, characters) {
    if (this.#hasGpuFailed || this.#choice === "cpu") return false;
    if (this.#choice === "gpu") return true;
    return this.#times !== null && isGpuFaster(this.#times, kind, characters, this.#gpu !== undefined);
  }

  /** @returns {Promise<Times | null>} `null` without a GPU that is worth using. */
  async #findTimes() {
    const adapter = await findAdapter();
    // A software adapter is many times slower than the CPU worker, so it needs no trial.
    if (!adapter || adapter.info?.isFallbackAdapter || adapter.info?.architecture === "swiftshader") return null;
    let times = recallTimes(adapter);
    if (times === undefined) {
      times = await this.#timeBoth();
      if (!this.#closed) rememberTimes(adapter, times);
    }
    return times;
  }

  /** @returns {Promise<Times | null>} */
  async #timeBoth() {
    const cpu = await timeBackend(this.#cpuChannel());
    const start = performance.now();
    const channel = await (this.#gpu ??= this.#openGpu());
    if (!channel) return null;
    const gpuStart = performance.now() - start;
    try {
      return { cpu, gpu: await timeBackend(channel), gpuStart };
    } catch (thrown) {
      channel.end(asFailure(thrown));
      this.#giveUpGpu(asFailure(thrown).args);
      return null;
    }
  }

  /** @returns {Promise<Channel | undefined>} */
  async #openGpu() {
    if (!(await findAdapter())) {
      return this.#giveUpGpu({ kind: "no-adapter", detail: "this browser offers no WebGPU adapter" });
    }
    const channel = new Channel("gpu");
    try {
      await channel.ready;
    } catch (thrown) {
      return this.#giveUpGpu(asFailure(thrown).args);
    }
    return channel;
  }

  /**
   * @param {Record<string, unknown>} args Those of the failure. `detail` words it in English.
   * @returns {undefined}
   */
  #giveUpGpu(args) {
    if (this.#hasGpuFailed || this.#closed) return;
    this.#hasGpuFailed = true;
    this.backend = "cpu";
    const message = `the GPU could not be used, so the work runs on the CPU (${args.detail})`;
    this.#onChange("cpu", { code: "gpu-fallback", message, args });
  }

  /** @param {"cpu" | "gpu"} backend */
  #report(backend) {
    if (backend === this.backend) return;
    this.backend = backend;
    this.#onChange(backend, null);
  }
}

async function findAdapter() {
  return globalThis.navigator?.gpu?.requestAdapter({ powerPreference: "high-performance" }).catch(() => null);
}
