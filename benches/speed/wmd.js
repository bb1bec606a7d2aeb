// Exact WMD beside gensim, in WebAssembly beside native, and its lower bounds beside solving every pair.

import { writeFileSync } from "node:fs";

import { asInput, entrain } from "../quality/entrain.js";
import { compare, freshTexts, inChromium, inTurns, largestGap, PEERS, python, repeat, short } from "./support.js";

/** @import { Timed } from "./in-page.js" */

const PAIRS = 500;
const WORDS = 22;
const VECTORS = `${PEERS}/vectors.txt`;

/** @type {(trial: object, flags?: string[]) => Timed} */
const native = (trial, flags = []) => JSON.parse(entrain(["trial", ...flags], JSON.stringify(trial)).toString());

/** Turns of 20 to 24 words, as the product splits them. */
function freshTurns() {
  const lines = entrain(["words", "-"], asInput([inTurns(freshTexts(8 * PAIRS))]))
    .toString()
    .trim()
    .split("\n");
  return lines
    .map((line) => line.split(" "))
    .filter((words) => Math.abs(words.length - WORDS) <= 2)
    .slice(0, PAIRS + 1);
}

/** gensim needs a word2vec file, so both get vectors of the packs' width from a quick training. */
function trainVectors() {
  const corpus = `${PEERS}/corpus.json`;
  writeFileSync(corpus, asInput([inTurns(freshTexts(10_000))]));
  entrain([
    "train",
    "vectors",
    corpus,
    ..."--style-dimensions 64 --meaning-dimensions 64 --lowercase".split(" "),
    "--out",
    VECTORS,
  ]);
}

export const pairs = () =>
  inChromium(async ({ call }) => {
    trainVectors();
    const rounds = await repeat(async () => {
      const turns = freshTurns().map((words) => words.map((word) => word.toLowerCase()));
      const trial = { pairs: turns.map((words) => words.join(" ")) };
      const sides = [
        native(trial, ["--vectors", VECTORS]),
        python("gensim", { vectors: VECTORS, turns }),
        native(trial),
        await call("trial", "cpu", trial, null),
      ];
      console.log(`  at most ${short(largestGap(sides[0].values, sides[1].values))} from gensim's`);
      return sides.map((side) => (1e3 * side.milliseconds) / (turns.length - 1));
    }, 5);
    compare("WMD of a pair, against gensim", rounds, "µs");
    compare(
      "WMD of a pair, native against WebAssembly",
      rounds.map((round) => round.slice(2)),
      "µs",
    );
  });

export async function history() {
  const rounds = await repeat(() => {
    const texts = freshTexts(1000).filter((text) => /\b(the|a|I|you|is|it)\b|[.?!]/.test(text));
    const sides = [native({ nearest: texts }), native({ all_pairs: texts })];
    if (largestGap(sides[0].values, sides[1].values) !== 0) throw new Error("the bounds changed a value");
    return sides.map((side) => side.milliseconds);
  }, 3);
  compare("sim_wmd of 1,000 turns, against solving every pair", rounds);
}
