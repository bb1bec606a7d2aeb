// Node's threads and paths, in the shape of the browser's.

import { pathToFileURL } from "node:url";
import { Worker as Thread } from "node:worker_threads";

import { platform } from "../engine/platform.js";

/** It keeps the process alive only while it owes an answer, so a script that forgets `close` still ends. */
class NodeWorker extends EventTarget {
  #thread;
  /** The first is that it is ready. */
  #owed = 1;

  /**
   * @param {URL} script
   * @param {string} [name]
   */
  constructor(script, name) {
    super();
    const workerData = { script: script.href, name };
    // A flag of the user's own script, such as --input-type, would be refused for this one.
    this.#thread = new Thread(new URL("./thread.js", import.meta.url), { workerData, execArgv: [] });
    this.#thread.on("error", ({ message }) => this.dispatchEvent(Object.assign(new Event("error"), { message })));
    this.#thread.on("message", (data) => {
      if (["ready", "result", "failure"].includes(data?.type) && --this.#owed === 0) this.#thread.unref();
      this.dispatchEvent(new MessageEvent("message", { data }));
    });
  }

  /**
   * @param {object} message
   * @param {ArrayBuffer[]} [transfer]
   */
  postMessage(message, transfer) {
    this.#thread.postMessage(message, transfer);
    if ("request" in message && this.#owed++ === 0) this.#thread.ref();
  }

  terminate() {
    void this.#thread.terminate();
  }
}

platform.startWorker = (script, name) =>
  /** @type {Worker} */ (/** @type {EventTarget} */ (new NodeWorker(script, name)));
platform.resolve = (path) => pathToFileURL(path).href;
