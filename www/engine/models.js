// Where a model's files come from: the site's packs, the user's files, an address, or the hub.

import { checkModelSize } from "./download.js";
import { failure } from "./failure.js";
import { Pool } from "./helpers.js";

/** @import { Downloads } from "./download.js" */
/** @import { Core, Device, FileRecord, Handle, Pack, Source } from "./types.js" */
/** @typedef {(name: string, check?: (content: Uint8Array) => void) => Promise<Uint8Array>} Read */

export const PACKS = new URL("../models/", import.meta.url);
const HUB = "https://huggingface.co/";
/** Starts with a scheme. `URL.canParse` is newer than the oldest browsers that work. */
const ADDRESS = /^[a-z][a-z\d+.-]*:/i;
const MANIFEST = "manifest.json";

/** @param {File} file */
async function bytesOf(file) {
  checkModelSize(file.size, file.name);
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * A model that is one file: the user's own, the one that `pick` takes from a pack, or the one at an address.
 * @param {Core} core
 * @param {Source} source
 * @param {((pack: Pack) => FileRecord) | undefined} pick
 * @param {Downloads} downloads
 * @returns {Promise<[Uint8Array, string]>} Its content and its name.
 */
export async function readModelFile(core, source, pick, downloads) {
  if (typeof source !== "string") return [await bytesOf(source.files[0]), source.files[0].name];
  const pack = core.findPack(source);
  if (pack && pick) {
    const record = pick(pack);
    downloads.expected = record.bytes;
    const content = await downloads.get(new URL(record.name, PACKS), (content) => core.checkFile(record, content));
    return [content, pack.name];
  }
  if (!ADDRESS.test(source)) {
    const detail = `'${source}' is neither a pack nor an address`;
    throw failure("setting", detail, { kind: "not-a-pack-or-address", id: source, detail });
  }
  return [await downloads.get(new URL(source)), source.split("/").at(-1) ?? source];
}

/**
 * @param {Core} core
 * @param {Device} device
 * @param {Source} source
 * @param {number | null | undefined} layer
 * @param {Downloads} downloads
 * @returns {Promise<Handle>}
 */
export async function openModel(core, device, source, layer, downloads) {
  const { name, read, manifest } =
    typeof source === "string" ? await remote(core, source, downloads) : await local(source.files);
  const records = manifest ? core.manifestFiles(manifest) : [];
  downloads.expected = records.reduce((sum, record) => sum + record.bytes, 0);
  const checked = (/** @type {string} */ file) => {
    const record = records.find((record) => record.name === file);
    return read(file, record && ((content) => core.checkFile(record, content)));
  };
  const config = await checked("config.json");
  core.checkConfig(config, layer);
  const [tokenizer, weights] = [await checked("tokenizer.json"), await checked("model.safetensors")];
  const model = await device.load(name, layer, config, tokenizer, weights, manifest);
  model.useHelpers(new Pool(core, model));
  return model;
}

/**
 * The language's pack with its last layers, for the balanced method of reranking.
 * @param {Core} core
 * @param {string} language
 * @param {Downloads} downloads
 * @returns {Promise<Handle>}
 */
export async function openSentenceModel(core, language, downloads) {
  const { read, manifest } = await remote(core, language, downloads);
  const { lastLayers } = /** @type {Pack} */ (core.findPack(language));
  const records = [...core.manifestFiles(/** @type {Uint8Array} */ (manifest)), lastLayers];
  downloads.expected = records.reduce((sum, record) => sum + record.bytes, 0);
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const record of records) {
    files[record.name] = await read(record.name, (content) => core.checkFile(record, content));
  }
  const model = await core.LoadedSentenceModel.load(
    language,
    files["config.json"],
    files["tokenizer.json"],
    files["model.safetensors"],
    files[lastLayers.name],
  );
  model.useHelpers(new Pool(core, model));
  return model;
}

/**
 * @param {Core} core
 * @param {string} source
 * @param {Downloads} downloads
 * @returns {Promise<{ name: string, read: Read, manifest?: Uint8Array }>}
 */
async function remote(core, source, downloads) {
  /** @type {(folder: URL) => Read} */
  const reader = (folder) => (file, check) => downloads.get(new URL(file, folder), check);
  const pack = core.findPack(source);
  if (pack) {
    const read = reader(new URL(`${pack.name}/`, PACKS));
    return {
      name: pack.name,
      read,
      manifest: await read(MANIFEST, (content) => core.checkFile(pack.manifest, content)),
    };
  }
  const page = source.replace(/\/+$/, "");
  // People paste a model's page as often as its id.
  const hubId = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w.-]*))?$/.exec(page.replace(HUB, ""));
  if (hubId) return { name: hubId[0], read: reader(new URL(`${hubId[1]}/resolve/${hubId[2] ?? "main"}/`, HUB)) };
  if (ADDRESS.test(page)) return { name: page.split("/").at(-1) ?? page, read: reader(new URL(`${page}/`)) };
  const detail = `'${source}' is not a pack, an address or a model id of the hub`;
  throw failure("setting", detail, { kind: "not-a-pack-or-address", id: source, detail });
}

/**
 * @param {File[]} files A folder's, subfolders included.
 * @returns {Promise<{ name: string, read: Read, manifest?: Uint8Array }>}
 */
async function local(files) {
  // The page names a stored file by its whole path.
  const steps = (/** @type {File} */ file) => (file.webkitRelativePath || file.name).split("/");
  const topFirst = files.toSorted((a, b) => steps(a).length - steps(b).length);
  const find = (/** @type {string} */ name) => topFirst.find((file) => steps(file).at(-1) === name);
  /** @type {Read} */
  const read = async (name, check) => {
    const file = find(name);
    if (!file) throw failure("missing-file", `the model has no ${name}`, { name });
    const content = await bytesOf(file);
    check?.(content);
    return content;
  };
  const name = topFirst.length > 0 && steps(topFirst[0]).length > 1 ? steps(topFirst[0])[0] : "model";
  return { name, read, manifest: find(MANIFEST) && (await read(MANIFEST)) };
}
