// The page's own requests. The only ones to another origin are to the judge that the user names.

/**
 * A `Result<Response, JudgeFault>` of src/analysis/judge.
 * @typedef {{ Ok: { status: number, retry_after: string | null, body: string } } | { Err: Fault }} Outcome
 * @typedef {{ kind: string, origin?: string }} Fault
 */

const PRIVATE = /** @type {const} */ ({ credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" });
const DIAGNOSIS_MILLISECONDS = 5000;

/** @type {Set<AbortController>} */
const unanswered = new Set();

/**
 * @param {string} url
 * @param {string} key
 * @param {string} body
 * @param {number} seconds
 * @returns {Promise<Outcome>}
 */
export async function post(url, key, body, seconds) {
  if (!/^[ -~]*$/.test(key)) return { Err: { kind: "unsendable-key" } };
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), seconds * 1000);
  unanswered.add(controller);
  try {
    // Following a redirect would send the dialogue somewhere that the user did not name.
    const options = { ...PRIVATE, method: "POST", headers: headers(url, key), body, signal: controller.signal };
    const response = await fetch(url, { ...options, redirect: "manual" });
    if (response.type === "opaqueredirect") return { Err: { kind: "redirected" } };
    const retry_after = response.headers.get("retry-after");
    return { Ok: { status: response.status, retry_after, body: await response.text() } };
  } catch {
    return { Err: controller.signal.aborted ? { kind: "no-answer" } : await diagnose(url) };
  } finally {
    clearTimeout(timer);
    unanswered.delete(controller);
  }
}

/** A browser has only a few connections to a server, and requests that hang would use them up. */
export function abortPosts() {
  for (const controller of unanswered) controller.abort();
}

/**
 * @param {string} url
 * @param {string} key
 */
function headers(url, key) {
  /** @type {Record<string, string>} */
  const headers = { "content-type": "application/json" };
  if (key) headers.authorization = `Bearer ${key}`;
  // Anthropic answers a page only with this header, and other servers may refuse one that they do not know.
  if (new URL(url).hostname === "api.anthropic.com" || key.startsWith("sk-ant-")) {
    headers["anthropic-dangerous-direct-browser-access"] = "true";
  }
  return headers;
}

/**
 * A browser does not say why a request failed. An empty one that needs no permission tells whether the server is there.
 * @param {string} url
 * @returns {Promise<Fault>}
 */
async function diagnose(url) {
  try {
    if (new URL(url).origin === location.origin) return { kind: "no-server" };
    const signal = AbortSignal.timeout(DIAGNOSIS_MILLISECONDS);
    await fetch(url, { ...PRIVATE, method: "HEAD", mode: "no-cors", signal });
    return { kind: "cross-origin", origin: location.origin };
  } catch {
    const isMixed = location.protocol === "https:" && url.startsWith("http:");
    return { kind: isMixed ? "insecure-address" : "no-server" };
  }
}

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * A link can come from anyone, so it may name only a file of this site's origin.
 * @param {string} address
 * @returns {Promise<File | null>}
 */
export async function fetchBeside(address) {
  try {
    if (new URL(address, location.href).origin !== location.origin) return null;
    const response = await fetch(address, { mode: "same-origin", cache: "no-cache" });
    return response.ok ? new File([await response.blob()], address) : null;
  } catch {
    return null;
  }
}
