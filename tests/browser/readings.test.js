import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { button } from "./rating.js";
import { analyse, inBrowser } from "./support.js";
import { drop, edit, hasTurn, isStored, openPreview, show, start, turnTexts } from "./work.js";

const test = inBrowser();
const CORPUS = "dialogue,speaker,text\n1,A,one\n1,B,two\n2,A,three\n2,B,four";

test("a choice of columns holds for one file, outlasts a reload, and goes back to automatic", async (session) => {
  const { page, site } = session;
  await start(page, site);
  await drop(page, {
    "a.csv": "speaker,text,gloss\nA,hola,hello\nB,adios,goodbye",
    "b.csv": "speaker,text\nA,tea\nB,milk",
    "c.json": '[{"speaker":"A","text":"red"},{"speaker":"B","text":"blue"}]',
  });
  await hasTurn(page, 1, "hola");
  await edit(page, 2, "hasta luego");
  const file = page.locator('[data-file="a.csv"]');
  await openPreview(page);
  await file.getByRole("button", { name: "Columns" }).click();
  await file.getByLabel("Column 3").selectOption("Text");
  await hasTurn(page, 1, "hello");
  await page.getByText("1 edit is kept for a turn").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  for (const [index, texts] of [
    [1, ["tea", "milk"]],
    [2, ["red", "blue"]],
  ]) {
    await page.locator("#shown").selectOption({ index });
    await hasTurn(page, 1, texts[0]);
    assert.deepEqual(await turnTexts(page), texts);
  }

  await page.locator("#shown").selectOption({ index: 0 });
  await isStored(page, 'text\\":\\"gloss');
  await page.reload();
  await openPreview(page);
  await file.getByRole("button", { name: "Back to automatic" }).click();
  await hasTurn(page, 2, "hasta luego");
});

test("a ratings table is known for one when it is dropped, and when it lies in the folder", async ({ page, site }) => {
  await start(page, site);
  await show(page, "study");
  await drop(page, { "corpus.csv": CORPUS });
  await page.getByText("0 rated").waitFor();
  await drop(page, { "first.csv": "dialogue,rating\n1,5" });
  await page.getByText("1 rated").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);

  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  mkdirSync(join(folder, "chats"));
  const files = { "a.txt": "A: x y\nB: x y", "b.txt": "A: x y\nB: z", "marks.csv": "file,rating\na,5\nb,1" };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, "chats", name), content);
  await page.getByLabel("Whole folder").setInputFiles(join(folder, "chats"));
  await page.getByText("2 rated").waitFor();
  rmSync(folder, { recursive: true });
  assert.equal(await page.locator("#ratings option:checked").textContent(), "chats/marks.csv");

  await drop(page, { "second.csv": "file,rating\na,2" });
  await page.getByText("1 rated").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a doubtful reading stands above its scores, with the turns that it gave", async ({ page, site }) => {
  await start(page, site);
  await analyse(page, "do you want some tea?\nyes, some tea please\nwith milk?\nno milk, thanks");
  const doubt = page.locator("[data-doubtful]");
  await doubt.getByText("yes, some tea please").waitFor();
  await hasTurn(page, 2, "some tea please");
  assert.ok((await doubt.boundingBox()).y < (await page.locator("[data-turn]").first().boundingBox()).y);

  await page.locator("#dialogue").fill("A: tea?\nB: please");
  await button(page, "Analyse").click();
  await doubt.waitFor({ state: "detached" });
});
