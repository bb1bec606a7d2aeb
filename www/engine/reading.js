// Hands the user's transcripts to the core, a file at a time.

/** @import { Core, Picked, Progress, ReadRequest } from "./types.js" */

/**
 * @param {Core} core
 * @param {ReadRequest} request
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} report
 */
export async function readFiles(core, { files, ratings, options }, signal, report) {
  const isWanted = (/** @type {Picked} */ { path, inFolder, file }) =>
    !inFolder || (core.isTranscriptName(path) && !path.includes("/.") && file.name !== ratings?.file.name);
  // A folder with no transcript gets its first file's error.
  const wanted = files.some(isWanted) ? files.filter(isWanted) : files.slice(0, 1);
  const reading = new core.Reading(options);
  for (const [done, picked] of [...wanted, ...(ratings ? [ratings] : [])].entries()) {
    const { file, path, encoding } = picked;
    const buffer = file.size > core.maxInputBytes() ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (signal.aborted) {
      reading.free();
      throw signal.reason;
    }
    reading.add(path, file.size, buffer && new Uint8Array(buffer), encoding ?? "utf-8", picked === ratings);
    if (done % 50 === 49) report({ stage: "work", done, total: wanted.length });
  }
  return reading.finish();
}
