// Steps that the tests of saved work share.

import { button } from "./rating.js";
import { asFile, openSettings } from "./support.js";

/** Goes to a view as a link in the menu would. */
export const show = (page, view) => page.evaluate((view) => (location.hash = view), view);

export const turnTexts = (page) => page.locator("[data-turn] .text").allTextContents();
export const hasTurn = (page, turn, text) => page.locator(`[data-turn="${turn}"]`).getByText(text).first().waitFor();
export const undo = (page) => page.locator("[data-undo]").getByRole("button", { name: "Undo" }).click();

/** Leaves only these measures chosen. */
export async function chooseMeasures(page, measures) {
  await openSettings(page);
  for (const measure of measures) await page.locator(`input[value="${measure}"]:visible`).check();
  for (const box of await page.locator(".toolbar .chip input:visible").all()) {
    if (!measures.includes(await box.getAttribute("value"))) await box.uncheck();
  }
}

/** Opens the page with only ngram_1 chosen, which needs no model. */
export async function start(page, site, settings = {}) {
  const work = { settings: { measures: ["ngram_1"], ...settings } };
  const project = JSON.stringify({ entrain_project: 1, tasks: [], answers: [], work });
  await page.goto(`${site.url}#project`);
  await page.getByLabel("Open a project file").setInputFiles(asFile("settings.json", project));
  await page.getByText("The project is restored").waitFor();
  await show(page, "analyse");
  await page.locator("#dialogue").waitFor();
}

export async function edit(page, turn, text) {
  // The summary moves the turns down when it arrives, which could be in the middle of a click.
  await page.locator("[data-pattern]").waitFor();
  await page.locator(`[data-turn="${turn}"] .who`).click();
  await page.locator(`[data-turn="${turn}"] .edit`).click();
  await page.locator(".editor textarea").fill(text);
  await button(page, "Rescore").click();
  await hasTurn(page, turn, text);
}

export async function openPreview(page) {
  const fold = page.locator("details.preview");
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
}

/** Waits until the browser's store has this text. */
export async function isStored(page, text) {
  const find = async (text) => {
    const { read } = await import("./page/store.js");
    while (!JSON.stringify(await read("")).includes(text)) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  await page.evaluate(find, text);
}

/** Takes each file's name and text. */
export function drop(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

/** A page in a browser of its own, which closes with the test's. */
export async function elsewhere(context) {
  const other = await context.browser().newContext({ locale: "en-GB", serviceWorkers: "block" });
  context.on("close", () => other.close());
  other.setDefaultTimeout(Number(process.env.PATIENCE_SECONDS ?? 120) * 1000);
  return other.newPage();
}
