// How fast each backend is on this device. `auto` times both once, and remembers.

/** @import { Channel } from "./channel.js" */
/** @import { ModelKind } from "./types.js" */
/** @typedef {Record<ModelKind, number>} Speed Milliseconds for each character of text, on one thread. */
/** @typedef {{ cpu: Speed, gpu: Speed, gpuStart: number }} Times */

/** Another layout needs another name. */
const KEY = "entrain-backends-1";
/** The CPU worker and its helpers. */
const MOST_BERT_THREADS = 4;

/**
 * A new browser or another GPU is timed again.
 * @param {GPUAdapter} adapter
 */
const deviceOf = ({ info }) => [navigator.userAgent, info?.vendor, info?.architecture, info?.description].join();

/**
 * @param {GPUAdapter} adapter
 * @returns {Times | null | undefined} `null` if the GPU failed its trial, and nothing if there has been none.
 */
export function recallTimes(adapter) {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return kept.device === deviceOf(adapter) ? kept.times : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {GPUAdapter} adapter
 * @param {Times | null} times
 */
export function rememberTimes(adapter, times) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ device: deviceOf(adapter), times }));
  } catch {
    // Where storage is shut off, each visit has its own trial.
  }
}

/** @param {Channel} channel */
export async function timeBackend(channel) {
  return /** @type {Speed} */ (await channel.send({ kind: "time-backend" }, {}, {}));
}

/**
 * The CPU is credited with all the threads that it may use, and the GPU is charged for starting.
 * @param {Times} times
 * @param {ModelKind} kind
 * @param {number} characters
 * @param {boolean} isGpuRunning
 */
export function isGpuFaster({ cpu, gpu, gpuStart }, kind, characters, isGpuRunning) {
  const threads = kind === "bert" ? Math.min(MOST_BERT_THREADS, navigator.hardwareConcurrency) : 1;
  return (isGpuRunning ? 0 : gpuStart) / characters + gpu[kind] < cpu[kind] / threads;
}

/**
 * About how much text a request asks to have scored. Its corpus is only background.
 * @param {unknown} value
 * @returns {number}
 */
export function charactersIn(value) {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  if ("packed_text" in value && "characters" in value) return Number(value.characters);
  let characters = 0;
  for (const [key, part] of Object.entries(value)) {
    if (key !== "corpus") characters += charactersIn(part);
  }
  return characters;
}
