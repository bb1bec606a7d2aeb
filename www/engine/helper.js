// A worker that only runs the encoder's blocks, for helpers.js. Its first message brings them.

import { discard } from "./download.js";

/** @import { Core, Helper } from "./types.js" */

/** @type {Helper} */
let helper;

/** @param {{ module: WebAssembly.Module, blocks: Uint8Array<ArrayBuffer> }} given */
async function start({ module, blocks }) {
  /** @type {Core} */
  const core = await import(new URL("../wasm/cpu/worker.js", import.meta.url).href);
  await core.default({ module_or_path: module });
  helper = new core.Helper(blocks);
  discard(blocks);
  self.postMessage(null);
}

self.addEventListener("message", ({ data }) => {
  if (data.blocks) return void start(data).catch(reportError);
  const rows = helper.forward(data.embedded, data.lengths);
  self.postMessage(rows, { transfer: [rows.buffer] });
});
