// The Japanese dictionary, which is fetched when a job first meets Japanese.

import { PACKS } from "./models.js";
import { Slot } from "./slot.js";

/** @import { Core, Progress } from "./types.js" */

const slot = new Slot();

/**
 * @param {Core} core
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} report
 */
export async function loadDictionary(core, signal, report) {
  const record = core.dictionaryRecord();
  await slot.get(
    record.name,
    async (downloads) => {
      downloads.expected = record.bytes;
      core.loadDictionary(await downloads.get(new URL(record.name, PACKS), (file) => core.checkFile(record, file)));
      return { free() {} };
    },
    signal,
    (done, total) => report({ stage: "vectors", done, total }),
  );
}

/**
 * Runs `work`, and runs it again with the dictionary if it met Japanese without it.
 * @template T
 * @param {Core} core
 * @param {() => Promise<void>} load
 * @param {(giveUpIfLacking: () => void) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDictionaryIfNeeded(core, load, work) {
  const missesBefore = core.dictionaryMisses();
  const isLacking = () => core.dictionaryMisses() !== missesBefore;
  try {
    const result = await work(() => {
      if (isLacking()) throw new Error("the Japanese dictionary is needed");
    });
    if (!isLacking()) return result;
  } catch (thrown) {
    if (!isLacking() || thrown instanceof WebAssembly.RuntimeError) throw thrown;
  }
  await load();
  return work(() => {});
}
