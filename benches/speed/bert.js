// BERTScore and its encoder, beside transformers.js, onnxruntime-web and bert_score.

import { readData, score } from "../quality/entrain.js";
import { compare, DATA, freshTexts, inChromium, inTurns, largestGap, PEERS, python, repeat, short } from "./support.js";

const SIX_LAYERS = "./peers/six-layers";
const SIZES = [1, 32].map((texts) => ({ texts, tokens: 16 }));
/** The peer gets the best of these each round. */
const BATCHES = [1, 8];

export const job = () =>
  inChromium(async ({ call }) => {
    const round = async () => {
      const texts = freshTexts(200);
      const ours = await call("module", "score", JSON.stringify(inTurns(texts)), { measures: ["sim_bert"] });
      const peers = [];
      for (const batch of BATCHES) peers.push(await call("transformers", texts, batch));
      return [ours, Math.min(...peers)];
    };
    // This one loads the models.
    await round();
    compare("sim_bert of 200 turns, against transformers.js encoding them", await repeat(round));
  });

export const encoder = () =>
  inChromium(async ({ call }) => {
    for (const size of SIZES) {
      const round = async () => [
        await call("trial", "cpu", { encode: size }, SIX_LAYERS),
        await call("onnxruntime", "cpu", size),
      ];
      const rounds = (await repeat(round)).map((sides) => sides.map((side) => side.milliseconds));
      compare(`encoder, ${size.texts} × ${size.tokens} tokens, against onnxruntime-web q8`, rounds);
    }
  });

export async function gpu() {
  for (const size of [SIZES[0], { texts: 8, tokens: 16 }]) {
    const inFresh = (/** @type {[string, ...unknown[]]} */ ...args) =>
      inChromium(({ call }) => call(...args), ["--enable-unsafe-webgpu"]);
    const round = async () => [
      await inFresh("trial", "gpu", { encode: size }, SIX_LAYERS),
      await inFresh("onnxruntime", "gpu", size),
    ];
    const [rounds, label] = [
      await repeat(round, 2),
      `WebGPU, ${size.texts} × ${size.tokens} tokens, against onnxruntime-web`,
    ];
    compare(
      `${label}, warm`,
      rounds.map((sides) => sides.map((side) => side.milliseconds)),
    );
    compare(
      `${label}, first result`,
      rounds.map((sides) => sides.map((side) => side.loading_milliseconds + side.first_milliseconds)),
    );
  }
}

export async function corpus() {
  /** @type {{ dialog: { sender: string, text: string }[] }[]} */
  const rated = JSON.parse(readData(DATA, "eval/en-convai2-dev.json"));
  const spoken = rated.map(({ dialog }) =>
    dialog.filter(({ text }) => text.trim()).map(({ sender, text }) => ({ speaker: sender, text })),
  );
  const dialogues = spoken.filter((turns) => turns.length > 0);
  const hasPartner = dialogues.flatMap((turns) =>
    turns.map((turn, at) => turns.slice(0, at).some(({ speaker }) => speaker !== turn.speaker)),
  );
  const round = () => {
    const start = performance.now();
    const rows = score(dialogues, ["sim_bert"], ["--backend", "cpu"]);
    const ours = performance.now() - start;
    const peer = python("bert_score", {
      model: `${PEERS}/sentence-transformers/all-MiniLM-L6-v2`,
      layer: 4,
      dialogues,
    });
    const answering = rows.filter((_, at) => hasPartner[at]);
    const scored = answering.flatMap((row, at) =>
      typeof row.sim_bert === "number" ? [[row.sim_bert, peer.values[at]]] : [],
    );
    const gap = largestGap(
      scored.map((pair) => pair[0]),
      scored.map((pair) => pair[1]),
    );
    console.log(`  ${scored.length} turns, at most ${short(gap)} from bert_score's`);
    return [ours / 1e3, peer.milliseconds / 1e3];
  };
  compare("sim_bert of ConvAI2, the whole command, against bert_score once loaded", await repeat(round, 3), "s");
}
