// Reproduces the figures of docs/evaluation.md. scripts/bench installs the peers and calls this.

import { corpus, encoder, gpu, job } from "./bert.js";
import { blocking } from "./blocking.js";
import { download, growth, memory, revisit } from "./footprint.js";
import { rerank } from "./rerank.js";
import { history, pairs } from "./wmd.js";

/** @type {Record<string, () => unknown>} */
const SECTIONS = { job, encoder, gpu, pairs, history, corpus, download, revisit, memory, growth, rerank, blocking };
const asked = process.argv.slice(3);

for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) {
  if (!(name in SECTIONS)) throw new Error(`the sections are ${Object.keys(SECTIONS).join(", ")}`);
  await SECTIONS[name]();
}
