// Keeps one release whole, so that the site works offline and never mixes two. Models have a cache of their own.

/** @import { Scope } from "./service-worker-scope.js" */

// scripts/seal writes this list, and a change in it is what makes a browser see a new release.
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
scope.importScripts("release-files.js");
const { release, registration } = scope;

/** Several copies of the site can share an origin. */
const FAMILY = `release ${registration.scope} `;
const CACHE = FAMILY + release.id;
/** Large, and of use to few, so it is kept only once it is asked for. */
const isOptional = (/** @type {string} */ path) => path.startsWith("wasm/gpu/");

/**
 * The browser refuses an answer with another hash, as from a host that is halfway through a deployment.
 * @param {string} path
 */
function checked(path) {
  const bytes = release.files[path].replace(/../g, (hex) => String.fromCharCode(parseInt(hex, 16)));
  return new Request(path === "index.html" ? "./" : path, { integrity: `sha256-${btoa(bytes)}`, cache: "no-cache" });
}

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.keys(release.files)
      .filter((path) => !isOptional(path))
      .map(checked),
  );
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
    // The cache was cleared and this release is gone from the host. The next load then starts afresh.
    if (!isOptional(path) && navigator.onLine) await registration.unregister();
    throw thrown;
  });
  // A full cache only costs the next visit a download.
  if (response.ok) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

/** @param {unknown} message */
async function takeOver(message) {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(registration.scope)).length <= 1;
  if (message === "take over" || isAlone) await scope.skipWaiting();
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
scope.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const path = address.slice(registration.scope.length) || "index.html";
  const isOurs = address.startsWith(registration.scope) && Object.hasOwn(release.files, path);
  if (isOurs && event.request.method === "GET") event.respondWith(answer(path));
});
