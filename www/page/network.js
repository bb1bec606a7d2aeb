// The page's own requests. The only one to another origin is to the judge that the user names.

/**
 * A redirect would send the dialogue somewhere that the user did not name, so it fails.
 * @param {string} url
 * @param {string} key
 * @param {string} body
 * @param {number} seconds
 * @returns {Promise<{ status: number, retry_after: string | null, body: string }>}
 */
export async function post(url, key, body, seconds) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
    body,
    credentials: "omit",
    referrerPolicy: "no-referrer",
    redirect: "error",
    signal: AbortSignal.timeout(seconds * 1000),
  });
  return { status: response.status, retry_after: response.headers.get("retry-after"), body: await response.text() };
}

/** @param {number} seconds */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/**
 * A link can come from anyone, so it may name only a file of this site's origin.
 * @param {string} address
 * @returns {Promise<File>}
 */
export async function fetchBeside(address) {
  if (new URL(address, location.href).origin !== location.origin) throw new Error(address);
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return new File([await response.blob()], address);
}
