// Reproduces the figures of the manual: node benches/quality/main.js DATA_FOLDER [SECTION…]

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { asInput, dialoguesOf, entrain, readData, score } from "./entrain.js";
import { mean, median, PARTS } from "./statistics.js";
import { ratingCorrelation, realPartner, register, sameSpeaker, wordPairs } from "./tasks.js";

/** @import { ChanceTest, Measure } from "../../www/entrain.js" */
/** @import { Rated } from "./tasks.js" */
/** @typedef {{ corpora: string[], flags: string, source: string, layer: number, predictors: Record<string, Share> }} Recipe */
/** @typedef {{ corpora: string[], every: number }} Share Every so many dialogues of each corpus. */

const [data, ...asked] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "entrain-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @type {Record<string, Recipe>} */
const RECIPES = JSON.parse(readFileSync(new URL("../../models/recipes.json", import.meta.url), "utf8"));
const corpus = (/** @type {string} */ name) => dialoguesOf(readData(data, `${name}.csv`));
/** @returns {Rated[]} */
const convai2 = () => JSON.parse(readData(data, "eval/en-convai2-dev.json"));
/** That of the default packs, for which new predictors are written. */
const VERSION = 2;
const DEV = { en: "train/en-topical-chat", ja: "eval/ja-real-persona-chat-dev" };

/**
 * @param {string} label
 * @param {Record<string, number>} figures
 */
function show(label, figures) {
  console.log(
    label.padEnd(44),
    Object.entries(figures)
      .map(([name, value]) => `${name} ${Number(value.toFixed(4))}`)
      .join("  "),
  );
}

/**
 * @param {string} pack
 * @param {string} out
 * @param {(speaker: string) => boolean} keeps
 */
function train(pack, out, keeps) {
  const files = RECIPES[pack].corpora.map((name) => {
    const path = join(scratch, `${name}.json`);
    writeFileSync(path, asInput(corpus(`train/${name}`).map((turns) => turns.filter((turn) => keeps(turn.speaker)))));
    return path;
  });
  entrain(["train", "vectors", ...files, ...RECIPES[pack].flags.split(" "), "--out", out]);
}

/** @type {Record<string, () => void>} */
const SECTIONS = {
  vectors() {
    const pairs = readData(data, "eval/ja-style-word-pairs.csv").trim().split(/\r?\n/).slice(1);
    for (const { part, has } of PARTS) {
      show(`${part}: ConvAI2 ratings`, ratingCorrelation(convai2().filter(has), "sim_vec", ["--vectors", "en"]));
      show(
        `${part}: same speaker`,
        sameSpeaker(corpus(DEV.ja).filter(has), () => true, ["--vectors", "ja"]),
      );
      show(`${part}: word pairs`, wordPairs(pairs.filter(has), ["--vectors", "ja"]));
      show(`${part}: English register`, register("en", has, ["--vectors", "en"]));
      show(`${part}: Japanese register`, register("ja", has, ["--vectors", "ja"]));
    }
  },

  "new-speakers"() {
    const dialogues = corpus(DEV.ja);
    const left = new Set(
      [...new Set(dialogues.flat().map((turn) => turn.speaker))].sort().filter((_, index) => index % 4 === 0),
    );
    const vectors = join(scratch, "trial.vectors");
    train("ja", vectors, (speaker) => !left.has(speaker));
    show(
      `${left.size} speakers left out of training`,
      sameSpeaker(dialogues, (speaker) => left.has(speaker), ["--vectors", vectors]),
    );
    show(
      "the same speakers in the shipped vectors",
      sameSpeaker(dialogues, (speaker) => left.has(speaker), ["--vectors", "ja"]),
    );
  },

  layers() {
    for (const [pack, layers] of Object.entries({ en: [1, 2, 3, 4, 5, 6], ja: [1, 2, 3, 4, 6, 9, 12] })) {
      const dialogues = corpus(`train/${RECIPES[pack].corpora[0]}`);
      for (const layer of layers) {
        const flags = ["--model", RECIPES[pack].source, "--layer", String(layer)];
        const ratings = pack === "en" && ratingCorrelation(convai2().filter(PARTS[0].has), "sim_bert", flags);
        show(`${pack} layer ${layer}`, { ...realPartner(dialogues, flags), ...ratings });
      }
    }
  },

  packs() {
    /** @type {Measure[]} */
    const measures = ["lid_bert", "sim_bert"];
    for (const [pack, name] of Object.entries(DEV)) {
      const { source, layer } = RECIPES[pack];
      const dialogues = corpus(name)
        .filter((_, index) => index % 4 === 0)
        .slice(0, 170);
      const [packed, full] = [
        ["--model", pack],
        ["--model", source, "--layer", String(layer)],
      ].map((flags) => score(dialogues, measures, flags));
      const gaps = packed.flatMap((row, index) =>
        measures.filter((id) => row[id] !== null).map((id) => Math.abs(Number(row[id]) - Number(full[index][id]))),
      );
      show(`${pack} against its checkpoint`, { scores: gaps.length, mean: mean(gaps), largest: Math.max(...gaps) });
      const rows = score(corpus(name), ["lid_wmd", "lid_bert"], ["--model", pack, "--layer", "0"]);
      const unknown = (/** @type {"vectors" | "model"} */ kind) =>
        100 * mean(rows.map((row) => 1 - (row.coverage[kind] ?? 1)));
      show(`${pack} unknown in a turn, %`, { words: unknown("vectors"), tokens: unknown("model") });
    }
  },

  medians() {
    for (const [pack, { corpora }] of Object.entries(RECIPES)) {
      const dialogues = corpus(`train/${corpora[0]}`);
      const stride = Math.ceil(dialogues.flat().length / 10000);
      const rows = score(
        dialogues.filter((_, index) => index % stride === 0),
        ["lid_wmd", "lid_bert"],
        ["--model", pack],
      );
      const middle = (/** @type {Measure} */ id) => median(rows.flatMap((row) => row[id] ?? []));
      show(`${pack} median LID`, { turns: rows.length, lid_wmd: middle("lid_wmd"), lid_bert: middle("lid_bert") });
    }
  },

  predictors() {
    // Up to three replies of each dialogue, far enough apart to share no turn.
    const cases = corpus(DEV.ja).flatMap((turns) =>
      [7, 15, 23]
        .filter((at) => at < turns.length)
        .map((at) => {
          const { speaker, text } = turns[at];
          return JSON.stringify({ context: turns.slice(at - 7, at), speaker, reference: text, candidates: [text] });
        }),
    );
    for (const [name, input] of [
      ["en-nbest", readData(data, "eval/en-nbest.jsonl")],
      ["Japanese", cases.join("\n")],
    ]) {
      const lines = entrain(["rerank", "-", "--evaluate", "--format", "jsonl"], input).toString().trim().split("\n");
      for (const { system, cases, prediction } of lines.map((line) => JSON.parse(line))) {
        // The balanced method predicts no target.
        if (prediction === null) continue;
        const {
          gain_interval: [low, high],
          ...figures
        } = prediction;
        show(`${name}: predicted ${system}`, { cases, ...figures, low, high });
      }
    }
  },

  calibration() {
    // Each turn of a stitched dialogue comes from another real one, past its greetings.
    const real = corpus("train/en-topical-chat").filter((turns) => turns.length >= 14);
    const stitched = real.slice(0, 400).map((_, index) =>
      Array.from({ length: 12 }, (_, turn) => ({
        speaker: "AB"[turn % 2],
        text: real[(index + 131 * turn) % real.length][2 + ((turn + 5 * index) % 12)].text,
      })),
    );
    /** @type {Measure[]} */
    const measures = [
      "sim_vec",
      "lid_wmd",
      "sim_wmd",
      "lid_bert",
      "sim_bert",
      "word_freq",
      "ngram_1",
      "lsm",
      "coordination",
      "shared_expressions",
    ];
    for (const baseline of ["swap", "shuffle"]) {
      const rows = score(stitched, measures, ["--chance", baseline, "--level", "dialogue"]);
      for (const measure of measures) {
        const tests = rows.flatMap((row) => /** @type {ChanceTest} */ (row.chance?.[measure]) ?? []);
        const percent = (/** @type {"p" | "q"} */ figure) =>
          100 * mean(tests.map((test) => Number(test[figure] <= 0.05)));
        if (tests.length > 0)
          show(`${baseline} ${measure}, % significant`, { sides: tests.length, p: percent("p"), q: percent("q") });
      }
    }
  },

  "train-predictors"() {
    for (const [pack, { predictors }] of Object.entries(RECIPES)) {
      for (const [measure, { corpora, every }] of Object.entries(predictors)) {
        const dialogues = corpora.flatMap((name) => corpus(`train/${name}`).filter((_, index) => index % every === 0));
        const flags = [
          "--measure",
          measure,
          "--model",
          pack,
          "--out",
          `models/${pack}@${VERSION}.${measure}.predictor`,
        ];
        entrain(["train", "predictor", "-", ...flags], asInput(dialogues));
      }
    }
  },

  "train-en": () => train("en", "models/en@1.vectors", () => true),
  "train-ja": () => train("ja", "models/ja@1.vectors", () => true),
};

if (!data || !asked.every((name) => name in SECTIONS)) {
  console.error(`usage: node benches/quality/main.js DATA_FOLDER [${Object.keys(SECTIONS).join("|")}]…`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : ["vectors"]) SECTIONS[name]();
