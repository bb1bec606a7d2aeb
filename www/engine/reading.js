// Hands the user's transcripts to the core, a file at a time.

/** @import { Core, Progress, ReadRequest } from "./types.js" */

/**
 * Of a folder's files, only those that may be transcripts are read and stored.
 * @param {Core} core
 * @param {string[]} paths
 * @returns {boolean[]}
 */
export function chooseFiles(core, paths) {
  return paths.map((path) => core.isTranscriptName(path) && !path.includes("/."));
}

/**
 * @param {Core} core
 * @param {ReadRequest} request
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} report
 */
export async function readFiles(core, { files, ratings, options }, signal, report) {
  const reading = new core.Reading(options);
  for (const [done, picked] of [...files, ...(ratings ? [ratings] : [])].entries()) {
    const { file, path, encoding } = picked;
    const buffer = file.size > core.maxInputBytes() ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (signal.aborted) {
      reading.free();
      throw signal.reason;
    }
    reading.add(path, file.size, buffer && new Uint8Array(buffer), encoding ?? "utf-8", picked === ratings);
    if (done % 50 === 49) report({ stage: "work", done, total: files.length });
  }
  return reading.finish();
}
