// Keeps one release whole, so that the site works offline and never mixes two. Models have a cache of their own.

/** @import { Scope } from "./service-worker-scope.js" */

// scripts/seal writes this list, and a change in it is what makes a browser see a new release.
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
scope.importScripts("release-files.js");
const { release, registration } = scope;

/** Several copies of the site can share an origin. */
const FAMILY = `release ${registration.scope} `;
const CACHE = FAMILY + release.id;

/**
 * The browser refuses an answer with another hash, as from a host that is halfway through a deployment.
 * @param {string} path
 */
function checked(path) {
  const bytes = release.files[path].replace(/../g, (hex) => String.fromCharCode(parseInt(hex, 16)));
  return new Request(path === "index.html" ? "./" : path, { integrity: `sha256-${btoa(bytes)}`, cache: "no-cache" });
}

async function openTabs() {
  return (await scope.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(registration.scope),
  );
}

/** The engines are large. Raters need neither, and few need the GPU's, so those are kept once they are used. */
async function install() {
  const isRater = (await openTabs()).every(({ url }) => /[?&]task=|#rate$/.test(url));
  const wanted = [];
  for (const path of Object.keys(release.files)) {
    const canWait = path.startsWith(isRater ? "wasm/" : "wasm/gpu/") && !(await caches.match(path));
    if (!canWait) wanted.push(checked(path));
  }
  await (await caches.open(CACHE)).addAll(wanted);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {string} path */
async function answer(path) {
  const [cache, request] = [await caches.open(CACHE), checked(path)];
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request).catch(async (thrown) => {
    // A host that answers has another release now. With part of the page lost too, the next load starts afresh.
    const isGone = await fetch(request.url, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
    if (isGone && !path.startsWith("wasm/")) await registration.unregister();
    else if (isGone) void registration.update();
    throw thrown;
  });
  // A full cache only costs the next visit a download.
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

/** @param {unknown} message */
async function takeOver(message) {
  if (message === "take over" || (await openTabs()).length <= 1) await scope.skipWaiting();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
scope.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(registration.scope.length) || "index.html";
  const isOurs = address.startsWith(registration.scope) && Object.hasOwn(release.files, path);
  if (address === `${registration.scope}release.txt`) event.respondWith(new Response(release.id));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(path));
});
