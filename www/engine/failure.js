// Failures that arise in JavaScript, in the shape and with the codes of src/core/error.

/** @import { Failure } from "./types.js" */

/** @type {Failure} */
export const CANCELLED = { code: "cancelled", message: "cancelled", args: {} };

/**
 * @param {string} code
 * @param {string} message
 * @param {Record<string, unknown>} args
 * @param {string} [file]
 * @returns {Failure}
 */
export function failure(code, message, args, file) {
  return { code, message: file ? `${file}: ${message}` : message, args, file };
}

/**
 * @param {unknown} thrown
 * @returns {Failure}
 */
export function asFailure(thrown) {
  if (thrown instanceof Error || typeof thrown !== "object" || thrown === null) {
    return failure("io", String(thrown), { detail: String(thrown) });
  }
  return /** @type {Failure} */ (thrown);
}
