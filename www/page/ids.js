// Names for stored things.

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomId = () => hex(crypto.getRandomValues(new Uint8Array(10)));

/**
 * The same for the same bytes. Plain HTTP has no hashing, so there nothing is recognised a second time.
 * @param {BufferSource} bytes
 */
export async function contentId(bytes) {
  return crypto.subtle ? hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))) : randomId();
}
