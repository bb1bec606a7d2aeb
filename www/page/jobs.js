// The page's way to the engine. It looks among the kept results first, and opens the stored files that a request names.

import { CANCELLED, failure } from "../engine/failure.js";
import { join } from "../engine/pieces.js";
import { contentId, randomId } from "./ids.js";
import { findResult, keepResult } from "./results.js";
import { isAllowed, openFile } from "./stored-files.js";

/** @import { Client } from "../engine/client.js" */
/** @import { ModelChoice, ModelKind, Progress, Request } from "../engine/types.js" */
/** @import { StoredFile } from "./stored-files.js" */
/** @typedef {string | Blob | StoredFile[] | { remote: string }} Model */
/** @typedef {{ path: string, text: string | null, stored: StoredFile | null, encoding: string | null }} SourceFile */

const MODELS = /** @type {const} */ (["vectors", "model", "predictor", "examples"]);
/** These read files, load or train a model, or time the device. Their answers are no results. */
const NEVER_KEPT = /^(read|decode|choose-files|open-.*|train|trial)$/;
const THIS_VISIT = randomId();

/** @type {Promise<string> | undefined} */
let release;
/** @type {WeakMap<Blob, Promise<string>>} */
const blobIds = new WeakMap();
/** @type {Map<string, File[]>} The worker keeps a model loaded for as long as it is given the same list. */
const modelFiles = new Map();

/**
 * @param {Client} client
 * @param {Promise<Request>} written A long request is written in steps.
 * @param {ModelChoice<Model>} models
 * @param {ModelKind[]} kinds
 * @param {(progress: Progress) => void} onProgress
 * @param {"use" | "skip" | "only"} kept What to do with kept results. `only` fails with `null` where there is none.
 */
export function beginJob(client, written, models, kinds, onProgress, kept) {
  let isCancelled = false;
  let cancelRunning = () => {};
  const run = async () => {
    const request = await written;
    const key = kept === "skip" || NEVER_KEPT.test(request.kind) ? undefined : await keyOf(request, models, kinds);
    const found = key && (await findResult(key));
    if (found) return found.answer;
    if (kept === "only") throw null;
    const opened = await Promise.all([withFiles(request), withModelFiles(models)]);
    if (isCancelled) throw CANCELLED;
    const running = client.begin(...opened, kinds, onProgress);
    cancelRunning = running.cancel;
    const answer = await running.result;
    if (key) await keepResult(key, answer);
    return join(answer);
  };
  const cancel = () => {
    isCancelled = true;
    cancelRunning();
  };
  return { result: run(), cancel };
}

/**
 * A hash of all that an answer depends on: the request, its models, the backend that was asked for and the release.
 * @param {Request} request
 * @param {ModelChoice<Model>} models
 * @param {ModelKind[]} kinds
 */
async function keyOf(request, models, kinds) {
  const backend = kinds.length > 0 ? new URLSearchParams(location.search).get("backend") : null;
  const modelIds = await Promise.all(MODELS.map((kind) => modelId(models[kind])));
  release ??= releaseId();
  const inputs = [await release, backend, models.language, models.layer, models.packVersion, modelIds, request];
  // Packed dialogues come with a hash, which stands for their long text.
  const text = JSON.stringify(inputs, (key, value) => (key === "packed_text" ? undefined : value));
  return contentId(new TextEncoder().encode(text));
}

/** Without it, results are kept for this visit only. */
async function releaseId() {
  const response = await fetch(new URL("../release.txt", import.meta.url), { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response.text() : THIS_VISIT;
}

/** @param {Model | null | undefined} model */
async function modelId(model) {
  if (model instanceof Blob) {
    if (!blobIds.has(model)) blobIds.set(model, model.arrayBuffer().then(contentId));
    return blobIds.get(model);
  }
  // The site's host may put another file at the same path.
  return typeof model === "string" && model.startsWith(".") ? [model, THIS_VISIT] : model;
}

/**
 * @param {ModelChoice<Model>} models
 * @returns {Promise<ModelChoice<string | Blob | File[]>>}
 */
async function withModelFiles(models) {
  /** @type {ModelChoice<string | Blob | File[]>} */
  const opened = { language: models.language, layer: models.layer, packVersion: models.packVersion };
  for (const kind of MODELS) opened[kind] = await openModel(models[kind]);
  return opened;
}

/** @param {Model | null | undefined} model */
async function openModel(model) {
  if (!model || typeof model === "string" || model instanceof Blob) return model;
  const absent = (/** @type {string} */ name) => failure("model-absent", `${name} is not in this browser`, { name });
  if (!Array.isArray(model)) {
    if (!isAllowed(model.remote)) throw absent(model.remote);
    return model.remote;
  }
  const key = JSON.stringify(model);
  const files = await Promise.all(model.map(openFile)).catch(() => undefined);
  if (!files) throw absent(model[0].path.split("/")[0]);
  if (!modelFiles.has(key)) modelFiles.set(key, files);
  return modelFiles.get(key);
}

/**
 * @param {Request} request
 * @returns {Promise<Request>}
 */
async function withFiles(request) {
  if (request.kind !== "read") return request;
  const { files, ratings } = /** @type {Request & { files: SourceFile[], ratings: SourceFile | null }} */ (request);
  return {
    ...request,
    files: await Promise.all(files.map(openSource)),
    ratings: ratings && (await openSource(ratings)),
  };
}

/** @param {SourceFile} source */
async function openSource({ path, text, stored, encoding }) {
  return { file: stored ? await openFile(stored) : new File([text ?? ""], path), path, encoding };
}
