// The Web Worker. Each request names its own models, so any worker can take any request at any time.

import { loadDictionary, withDictionaryIfNeeded } from "./dictionary.js";
import { asFailure, CANCELLED } from "./failure.js";
import { divide } from "./pieces.js";
import { chooseFiles, readFiles } from "./reading.js";
import { packOf, supplyModels } from "./supply.js";

/** @import { Scored } from "./pieces.js" */
/** @import { ReadRequest } from "./types.js" */
/** @import { Core, Device, FromWorker, ModelChoice, Progress, Request, ToWorker } from "./types.js" */

const onGpu = self.name === "gpu";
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
  if (request.kind === "time-backend") return device.time();
  if (request.kind === "read") return readFiles(core, /** @type {ReadRequest} */ (request), signal, report);
  if (request.kind === "choose-files") return chooseFiles(core, /** @type {string[]} */ (request.paths));
  if (request.file instanceof Blob) {
    core.checkInputSize(request.file.size);
    return core.decode(new Uint8Array(await request.file.arrayBuffer()), String(request.encoding));
  }
  const language = models.language ?? (packOf(core, models.model) ?? packOf(core, models.vectors))?.language;
  const load = () => loadDictionary(core, signal, report);
  return withDictionaryIfNeeded(core, load, async (giveUpIfLacking) => {
    const job = new core.Job(request, language);
    try {
      // A model may keep the words that it splits while loading, and a long job should not run twice.
      if (job.languages.includes("ja")) await load();
      await supplyModels({ core, device, job, models, signal, report });
      return await job.run(async (done, total) => {
        giveUpIfLacking();
        report({ stage: "work", done, total });
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
      });
    } finally {
      job.free();
    }
  });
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
    send({
      type: "result",
      id,
      result: data.request.kind === "score" ? divide(/** @type {Scored} */ (result)) : result,
    });
  } catch (thrown) {
    // A trap, such as running out of memory, leaves the module's state broken.
    if (thrown instanceof WebAssembly.RuntimeError) reportCrash(thrown.message);
    else send({ type: "failure", id, failure: asFailure(thrown) });
  } finally {
    running.delete(id);
  }
});
