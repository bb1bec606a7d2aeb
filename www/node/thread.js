// Gives a thread of Node's the globals of a Web Worker, and then runs the worker's script in it.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { parentPort, workerData } from "node:worker_threads";

import "./platform.js";

/** @import { MessagePort } from "node:worker_threads" */

const [port, events, fetchRemote] = [/** @type {MessagePort} */ (parentPort), new EventTarget(), fetch];

Object.assign(globalThis, {
  self: globalThis,
  name: workerData.name,
  addEventListener: events.addEventListener.bind(events),
  /** @type {(message: unknown, options?: { transfer: ArrayBuffer[] }) => void} */
  postMessage: (message, options) => port.postMessage(message, options?.transfer),
  /** @param {unknown} thrown */
  reportError(thrown) {
    throw thrown;
  },
  /** @type {(url: URL, options?: RequestInit) => Promise<Response>} */
  async fetch(url, options) {
    if (url.protocol !== "file:") return fetchRemote(url, options);
    const headers = {
      "content-type": url.pathname.endsWith(".wasm") ? "application/wasm" : "application/octet-stream",
    };
    return new Response(await readFile(url), { headers });
  },
});
Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: availableParallelism() } });

await import(workerData.script);
// Until now the port has held its messages.
port.on("message", (data) => events.dispatchEvent(new MessageEvent("message", { data })));
