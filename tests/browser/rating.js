// Steps that the annotation tests share.

import { asFile, saved } from "./support.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const SCALE = {
  name: "style",
  prompt: "How alike?",
  per: "turn",
  rated: "each",
  form: { kind: "scale", points: 5, low: "unlike", high: "alike" },
};
export const NOTE = { name: "note", prompt: "Anything?", per: "turn", rated: "each", form: { kind: "note" } };

/** A task file with one dialogue that has this many replies. */
export function taskFile(replies, questions = [SCALE]) {
  const turns = Array.from({ length: replies + 1 }, (_, turn) => ({ speaker: "AB"[turn % 2], text: `turn ${turn}` }));
  const task = { id: "t1", title: "Trial", instructions: "Rate.", seed: 1, raters: [], overlap: 1, questions };
  const tasks = [{ ...task, dialogues: [{ id: "d", turns }] }];
  return JSON.stringify({ entrain_project: 1, tasks, answers: [], work: null });
}

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
  await page.locator("[data-position]").waitFor();
}

export async function startRating(page, url, task, name = "Ann") {
  await page.goto(`${url}#rate`);
  await page.getByLabel("Open a task").setInputFiles(asFile("task.json", task));
  await giveName(page, name);
}

export const answered = (page, count) => page.locator(`[data-answered="${count}"]`).waitFor();
export const at = (page, position) => page.locator(`[data-position="${position}"]`).waitFor();

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The standing answers as `turn=rating`, from the rater's table. */
export async function standing(page) {
  const lines = (await saved(page, button(page, "CSV"))).toString().trim().split("\n").slice(1);
  return lines.map((line) => line.split(",")).map((cells) => `${cells[1]}=${cells[5]}`);
}

/** Every key and text in the page's database. */
export const storedRecords = (page) => page.evaluate(async () => (await import("./page/store.js")).read(""));
