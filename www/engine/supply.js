// Gives a job the models that it needs, for each of its languages.

import { openModel, openSentenceModel, readModelFile } from "./models.js";
import { Slot } from "./slot.js";

/** @import { Downloads } from "./download.js" */
/** @import { Core, Device, FileRecord, Handle, Job, Loader, ModelChoice, Pack, Progress, Source } from "./types.js" */

/**
 * @typedef {object} Order
 * @property {Core} core
 * @property {Device} device
 * @property {Job} job
 * @property {ModelChoice} models
 * @property {AbortSignal} signal
 * @property {(progress: Progress) => void} report
 */

/** @type {Record<string, Slot>} */
const slots = {};

/**
 * @param {Core} core
 * @param {Source | null | undefined} source
 */
export function packOf(core, source) {
  return typeof source === "string" ? core.findPack(source) : null;
}

/** @param {Source} source */
function keyOf(source) {
  return typeof source === "string" ? source : `files ${source.key}`;
}

/** @param {Order} order */
export async function supplyModels(order) {
  for (const [position, language] of order.job.languages.entries()) {
    await supplyLanguage(order, language, position);
  }
}

/**
 * @param {Order} order
 * @param {string} language
 * @param {number} position Among the job's languages. A job in one language replaces the last such job's models.
 */
async function supplyLanguage({ core, device, job, models, signal, report }, language, position) {
  const packName = models.packVersion ? `${language}@${models.packVersion}` : language;
  /** @type {(kind: string, source: Source, key: string, open: (downloads: Downloads) => Promise<Handle>) => Promise<Handle>} */
  const load = (kind, source, key, open) => {
    // A model that the user named serves every language, and is loaded once.
    const name = source === language || source === packName ? `${kind} ${position}` : `${kind} 0`;
    const stage = kind === "vectors" ? "vectors" : "model";
    slots[name] ??= new Slot();
    return slots[name].get(key, open, signal, (done, total) => report({ stage, done, total }));
  };
  /** @type {(kind: string, source: Source, Loaded: Loader, pick?: (pack: Pack) => FileRecord) => Promise<Handle>} */
  const loadFile = (kind, source, Loaded, pick) =>
    load(
      kind,
      source,
      keyOf(source),
      async (downloads) => new Loaded(...(await readModelFile(core, source, pick, downloads))),
    );

  const vectors = models.vectors ?? packName;
  const model = models.model ?? packName;
  if (job.needs("vectors")) {
    job.useVectors(language, await loadFile("vectors", vectors, core.LoadedVectors, (pack) => pack.vectors));
    if (models.wordsOnGpu) job.useWordDevice(language, device);
  }
  if (job.needsTagger) await loadFile("tagger", language, core.LoadedTagger, (pack) => pack.tagger);
  if (models.examples) job.useExamples(await loadFile("examples", models.examples, core.LoadedExamples));
  if (job.takesPredictor) {
    if (models.predictor)
      job.usePredictor(language, await loadFile("predictor", models.predictor, core.LoadedPredictor));
    for (const measure of job.lackingPredictors(language)) {
      const named = measure === "lid_bert" ? models.model : models.vectors;
      const source = packOf(core, named)?.name ?? packName;
      job.usePredictor(
        language,
        await loadFile(measure, source, core.LoadedPredictor, (pack) => pack.predictors[measure]),
      );
    }
  }
  if (job.needsSentenceModel) {
    const open = (/** @type {Downloads} */ downloads) => openSentenceModel(core, language, downloads);
    job.useSentenceModel(language, await load("sentence model", language, language, open));
  }
  if (job.needs("bert")) {
    const key = `${keyOf(model)} ${models.layer ?? "last"}`;
    job.useModel(
      language,
      await load("model", model, key, (downloads) => openModel(core, device, model, models.layer, downloads)),
    );
  }
}
