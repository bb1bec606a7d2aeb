// Runs the built command line, so that every figure is one of the product itself.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { TurnRow, Measure } from "../../www/entrain.js" */
/** @typedef {{ speaker: string, text: string }} Turn */

const BINARY = process.env.ENTRAIN ?? fileURLToPath(new URL("../../target/release/entrain", import.meta.url));
const maxBuffer = 2 ** 31;

/**
 * @param {string[]} args
 * @param {string} [input]
 */
export function entrain(args, input) {
  return execFileSync(BINARY, args, { input, maxBuffer, stdio: "pipe" });
}

/**
 * A file of the data folder, which may be compressed with xz.
 * @param {string} folder
 * @param {string} name
 */
export function readData(folder, name) {
  const path = join(folder, name);
  return (existsSync(path) ? readFileSync(path) : execFileSync("xz", ["-dc", `${path}.xz`], { maxBuffer })).toString();
}

/**
 * The dialogues of a table with the columns dialogue, speaker and text, whose cells hold no line breaks.
 * @param {string} csv
 * @returns {Turn[][]}
 */
export function dialoguesOf(csv) {
  /** @type {Map<string, Turn[]>} */
  const dialogues = new Map();
  for (const line of csv.trim().split(/\r?\n/).slice(1)) {
    const cells = [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)];
    const [id, speaker, text] = cells.map((cell) => cell[1]?.replaceAll('""', '"') ?? cell[2]);
    if (!dialogues.has(id)) dialogues.set(id, []);
    dialogues.get(id)?.push({ speaker, text });
  }
  return [...dialogues.values()];
}

/** @param {Turn[][]} dialogues */
export const asInput = (dialogues) => dialogues.map((dialog, id) => JSON.stringify({ id, dialog })).join("\n");

/**
 * @param {Turn[][]} dialogues
 * @param {Measure[]} measures
 * @param {string[]} flags
 * @returns {TurnRow[]}
 */
export function score(dialogues, measures, flags) {
  const lines = entrain(
    ["score", "-", "--format", "jsonl", "--measures", measures.join(), ...flags],
    asInput(dialogues),
  );
  return lines
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * The score of each pair's second text as a reply to its first.
 * @param {string[][]} pairs
 * @param {Measure} measure
 * @param {string[]} flags
 */
export function scorePairs(pairs, measure, flags) {
  const dialogues = pairs.map((texts) => texts.map((text, side) => ({ speaker: "AB"[side], text })));
  return score(dialogues, [measure], flags)
    .filter((row) => row.turn === 2)
    .map((row) => row[measure] ?? null);
}
