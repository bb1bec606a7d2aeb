// The tasks by which models are judged. docs/models.md describes each.

import { readFileSync } from "node:fs";

import { score, scorePairs } from "./entrain.js";
import { auc, mean, partialSpearman, seeded, spearman } from "./statistics.js";

/** @import { Measure } from "../../www/entrain.js" */
/** @import { Turn } from "./entrain.js" */
/** @typedef {{ eval_score: number | null, dialog: { sender: string, text: string }[] }} Rated */

const SIDE_PAIRS = 5000;
const REPLY_PAIRS = 1500;

/**
 * How the bot's mean score follows the user's rating.
 * @param {Rated[]} rated
 * @param {Measure} measure
 * @param {string[]} flags
 */
export function ratingCorrelation(rated, measure, flags) {
  const dialogues = rated.map(({ dialog }) => dialog.map(({ sender, text }) => ({ speaker: sender, text })));
  const bySide = rated.map(() => ({ values: /** @type {number[]} */ ([]), lengths: /** @type {number[]} */ ([]) }));
  for (const { dialogue, speaker, text, [measure]: value } of score(dialogues, [measure], flags)) {
    if (speaker !== "participant2" || typeof value !== "number") continue;
    bySide[Number(dialogue)].values.push(value);
    bySide[Number(dialogue)].lengths.push(text.length);
  }
  const kept = [...rated.keys()].filter((index) => bySide[index].values.length > 0 && rated[index].eval_score !== null);
  const [scores, ratings] = [
    kept.map((index) => mean(bySide[index].values)),
    kept.map((index) => Number(rated[index].eval_score)),
  ];
  return {
    n: kept.length,
    rho: spearman(scores, ratings),
    givenTurns: partialSpearman(
      scores,
      ratings,
      kept.map((index) => rated[index].dialog.length),
    ),
    givenReplyLength: partialSpearman(
      scores,
      ratings,
      kept.map((index) => mean(bySide[index].lengths)),
    ),
  };
}

/**
 * Whether two sides of different dialogues are one speaker's. A side is all that a speaker said in a dialogue.
 * @param {Turn[][]} dialogues
 * @param {(speaker: string) => boolean} counts
 * @param {string[]} flags
 */
export function sameSpeaker(dialogues, counts, flags) {
  const sides = dialogues.flatMap((turns, dialogue) =>
    [...new Set(turns.map((turn) => turn.speaker))].filter(counts).map((speaker) => {
      const text = turns
        .filter((turn) => turn.speaker === speaker)
        .map((turn) => turn.text)
        .join(" ");
      return { dialogue, speaker, text };
    }),
  );
  const pairs = sides.flatMap((a) => sides.filter((b) => a.dialogue < b.dialogue).map((b) => [a, b]));
  const below = seeded();
  const [same, different] = [true, false].map((isSame) => {
    const all = pairs.filter(([a, b]) => (a.speaker === b.speaker) === isSame);
    const sample = all.length <= SIDE_PAIRS ? all : Array.from({ length: SIDE_PAIRS }, () => all[below(all.length)]);
    return scorePairs(
      sample.map((pair) => pair.map((side) => side.text)),
      "sim_vec",
      flags,
    );
  });
  return { samePairs: same.length, auc: auc(same, different) };
}

/**
 * How the style half follows people's ratings of word pairs. A phrase counts as the mean of its words.
 * @param {string[]} lines
 * @param {string[]} flags
 */
export function wordPairs(lines, flags) {
  const rows = lines.map((line) => line.split(","));
  const scores = scorePairs(
    rows.map((row) => row.slice(0, 2).map((word) => word.split("/")[0])),
    "sim_vec",
    ["--half", "style", ...flags],
  );
  const ratings = rows.filter((_, index) => scores[index] !== null).map((row) => Number(row[2]));
  return {
    covered: ratings.length,
    of: rows.length,
    rho: spearman(
      scores.filter((value) => value !== null),
      ratings,
    ),
  };
}

/**
 * How often the reply in the partner's register scores higher than the one in the other.
 * @param {"en" | "ja"} language
 * @param {(item: unknown, index: number) => boolean} inPart
 * @param {string[]} flags
 */
export function register(language, inPart, flags) {
  /** @type {{ casual: string[], formal: string[] }[]} */
  const exchanges = JSON.parse(readFileSync(new URL("register.json", import.meta.url), "utf8"))[language].filter(
    inPart,
  );
  const matched = scorePairs(
    exchanges.flatMap(({ casual, formal }) => [casual, formal]),
    "sim_vec",
    flags,
  );
  const crossed = scorePairs(
    exchanges.flatMap(({ casual, formal }) => [
      [casual[0], formal[1]],
      [formal[0], casual[1]],
    ]),
    "sim_vec",
    flags,
  );
  return { wins: matched.filter((value, index) => (value ?? -1) > (crossed[index] ?? 1)).length, of: matched.length };
}

/**
 * Whether a turn scores higher against what it answered than against a stranger's turn of the same length.
 * @param {Turn[][]} dialogues
 * @param {string[]} flags
 */
export function realPartner(dialogues, flags) {
  const exchanges = dialogues.flatMap((turns) =>
    turns
      .slice(1)
      .flatMap((turn, index) => (turn.speaker === turns[index].speaker ? [] : [[turns[index].text, turn.text]])),
  );
  const below = seeded();
  const real = Array.from({ length: REPLY_PAIRS }, () => exchanges[below(exchanges.length)]).sort(
    (a, b) => a[0].length - b[0].length,
  );
  const swapped = real.map(([, reply], index) => [real[index ^ 1][0], reply]);
  const scores = scorePairs(
    real.flatMap((pair, index) => [pair, swapped[index]]),
    "sim_bert",
    ["--threads", "1", ...flags],
  );
  return {
    auc: auc(
      scores.filter((_, index) => index % 2 === 0),
      scores.filter((_, index) => index % 2 === 1),
    ),
  };
}
