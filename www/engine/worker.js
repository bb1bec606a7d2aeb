// The Web Worker. Each request names its own models, so any worker can take any request at any time.

import { asFailure, CANCELLED } from "./failure.js";
import { openModel, readModelFile } from "./models.js";
import { readFiles } from "./reading.js";
import { Slot } from "./slot.js";

/** @import { FileRecord, Handle, Loader, Pack, ReadRequest } from "./types.js" */
/** @import { Core, Device, FromWorker, ModelChoice, Progress, Request, Source, ToWorker } from "./types.js" */

const onGpu = self.name === "gpu";
/** @type {Record<string, Slot>} */
const slots = { model: new Slot() };
/** @type {Map<number, AbortController>} */
const running = new Map();

/** @param {FromWorker} message */
const send = (message) => self.postMessage(message);
/** @param {string} detail */
const reportCrash = (detail) => send({ type: "crashed", detail });
Object.assign(self, { reportCrash });

/** burn keeps its device to itself, and would go on computing with a lost one. */
function watchDevices() {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (/** @type {GPUDeviceDescriptor=} */ descriptor) {
    const device = await requestDevice.call(this, descriptor);
    void device.lost.then((info) => reportCrash(`the GPU was lost: ${info.message}`));
    device.addEventListener("uncapturederror", (event) => reportCrash(event.error.message));
    return device;
  };
}

/** @returns {Promise<{ core: Core, device: Device }>} */
async function start() {
  /** @type {Core} */
  const core = await import(new URL(`../wasm/${onGpu ? "gpu" : "cpu"}/worker.js`, import.meta.url).href);
  await core.default();
  if (onGpu) watchDevices();
  return { core, device: await core.Device.open(onGpu) };
}

const started = start();
started.then(
  () => send({ type: "ready" }),
  (thrown) => reportCrash(String(asFailure(thrown).args.detail)),
);

/**
 * @param {Request} request
 * @param {ModelChoice} models
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} report
 * @returns {Promise<unknown>}
 */
async function answer(request, models, signal, report) {
  const { core, device } = await started;
  if (request.kind === "read") return readFiles(core, /** @type {ReadRequest} */ (request), signal, report);
  if (request.file instanceof Blob) {
    core.checkInputSize(request.file.size);
    return core.decode(new Uint8Array(await request.file.arrayBuffer()), String(request.encoding));
  }
  const job = new core.Job(request);
  try {
    const packOf = (/** @type {Source | null | undefined} */ source) =>
      typeof source === "string" ? core.findPack(source) : null;
    const language = models.language ?? (packOf(models.model) ?? packOf(models.vectors))?.language ?? job.language;
    job.useLanguage(language);
    const [vectors, model] = [models.vectors ?? language, models.model ?? language];
    const keyOf = (/** @type {Source} */ source) => (typeof source === "string" ? source : `files ${source.key}`);
    /** @type {(stage: Progress["stage"]) => (done: number, total: number) => void} */
    const reporter = (stage) => (done, total) => report({ stage, done, total });

    /** @type {(slot: string, source: Source, Loaded: Loader, pick?: (pack: Pack) => FileRecord) => Promise<Handle>} */
    const loadFile = (slot, source, Loaded, pick) =>
      (slots[slot] ??= new Slot()).get(
        keyOf(source),
        async (downloads) => new Loaded(...(await readModelFile(core, source, pick, downloads))),
        signal,
        reporter(slot === "vectors" ? "vectors" : "model"),
      );

    if (job.needsVectors)
      job.useVectors(await loadFile("vectors", vectors, core.LoadedVectors, (pack) => pack.vectors));
    if (models.examples) job.useExamples(await loadFile("examples", models.examples, core.LoadedExamples));
    if (job.takesPredictor) {
      const own = models.predictor;
      if (own) job.usePredictor(await loadFile("predictor", own, core.LoadedPredictor));
      for (const measure of job.lackingPredictors) {
        const source = packOf(measure === "lid_bert" ? model : vectors)?.name ?? language;
        job.usePredictor(await loadFile(measure, source, core.LoadedPredictor, (pack) => pack.predictors[measure]));
      }
    }
    if (job.needsModel) {
      const key = `${keyOf(model)} ${models.layer ?? "last"}`;
      job.useModel(
        await slots.model.get(
          key,
          (downloads) => openModel(core, device, model, models.layer, downloads),
          signal,
          reporter("model"),
        ),
      );
    }
    return await job.run(async (done, total) => {
      report({ stage: "work", done, total });
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    });
  } finally {
    job.free();
  }
}

self.addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  const { id } = data;
  if ("cancel" in data) {
    running.get(id)?.abort(CANCELLED);
    return;
  }
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const result = await answer(data.request, data.models, controller.signal, (progress) =>
      send({ type: "progress", id, progress }),
    );
    send({ type: "result", id, result });
  } catch (thrown) {
    // A trap, such as running out of memory, leaves the module's state broken.
    if (thrown instanceof WebAssembly.RuntimeError) reportCrash(thrown.message);
    else send({ type: "failure", id, failure: asFailure(thrown) });
  } finally {
    running.delete(id);
  }
});
