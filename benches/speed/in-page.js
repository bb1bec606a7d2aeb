// The parts of the benchmark that run in Chromium. Each keeps its model loaded between calls.

/** @typedef {{ first_milliseconds: number, milliseconds: number, values: number[] }} Timed */

const ONNX = "Xenova/all-MiniLM-L6-v2";
/** As in src/analysis/report/trial.rs. */
const LEAST_MILLISECONDS = 400;

const address = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url).href;
/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @param {string} key
 * @param {() => Promise<any>} load
 */
function once(key, load) {
  if (!loaded.has(key)) loaded.set(key, load());
  return loaded.get(key);
}

/** @param {() => Promise<unknown>} work */
async function clocked(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * A call of the JavaScript module, on the CPU.
 * @param {"score" | "rerank"} method
 * @param {unknown} input
 * @param {object} options
 */
export async function module(method, input, options) {
  const engine = await once("module", async () =>
    (await import(address("entrain.js"))).Entrain.create({ backend: "cpu", onNotice() {} }),
  );
  return clocked(() => engine[method](input, options));
}

/**
 * @param {string} backend
 * @param {object} trial
 * @param {string | null} model
 * @returns {Promise<Timed & { loading_milliseconds: number }>}
 */
export async function trial(backend, trial, model) {
  const client = await once(
    backend,
    async () => new (await import(address("engine/client.js"))).Client(backend, () => {}),
  );
  const ask = (/** @type {object} */ request) =>
    client.request(request, { language: "en", model }, model === null ? [] : ["bert"], {});
  const loading_milliseconds = await clocked(() => ask({ kind: model ? "open-model" : "open-vectors" }));
  const timed = await ask({ kind: "trial", trial });
  if (model && client.backend !== backend) throw new Error(`the ${backend} backend did not start`);
  return { ...timed, loading_milliseconds };
}

/**
 * Encoding only, in batches of like length.
 * @param {string[]} texts
 * @param {number} batch
 */
export async function transformers(texts, batch) {
  const extract = await once("transformers", async () => {
    const { env, pipeline } = await import(
      address("peers/node_modules/@huggingface/transformers/dist/transformers.min.js")
    );
    Object.assign(env, {
      allowLocalModels: true,
      allowRemoteModels: false,
      localModelPath: new URL(address("peers/")).pathname,
    });
    env.backends.onnx.wasm.wasmPaths = address("peers/node_modules/onnxruntime-web/dist/");
    return pipeline("feature-extraction", ONNX, { dtype: "q8", device: "wasm" });
  });
  const sorted = texts.toSorted((a, b) => a.length - b.length);
  return clocked(async () => {
    for (let start = 0; start < sorted.length; start += batch) await extract(sorted.slice(start, start + batch));
  });
}

/**
 * One batch of random tokens: q8 on one thread, or f32 on WebGPU.
 * @param {string} backend
 * @param {{ texts: number, tokens: number }} size
 */
export async function onnxruntime(backend, { texts, tokens }) {
  const [build, file, provider] =
    backend === "gpu" ? ["webgpu", "model", "webgpu"] : ["wasm", "model_quantized", "wasm"];
  const start = performance.now();
  const ort = await import(address(`peers/node_modules/onnxruntime-web/dist/ort.${build}.min.mjs`));
  ort.env.wasm.numThreads = 1;
  const session = await once(file, () =>
    ort.InferenceSession.create(address(`peers/${ONNX}/onnx/${file}.onnx`), { executionProviders: [provider] }),
  );
  const loading_milliseconds = performance.now() - start;
  const filled = (/** @type {() => number} */ value) =>
    new ort.Tensor(
      "int64",
      BigInt64Array.from({ length: texts * tokens }, () => BigInt(value())),
      [texts, tokens],
    );
  const ids = filled(() => 1000 + Math.floor(Math.random() * 20_000));
  const run = () => session.run({ input_ids: ids, attention_mask: filled(() => 1), token_type_ids: filled(() => 0) });
  const first_milliseconds = await clocked(run);
  let [spent, runs] = [0, 0];
  for (; spent < LEAST_MILLISECONDS; runs++) spent += await clocked(run);
  return { loading_milliseconds, first_milliseconds, milliseconds: spent / runs };
}
