import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { answered, at, button, press, standing, startRating, storedRecords, taskFile } from "./rating.js";
import { analyse, asFile, CHAT, fixture, inBrowser, openSettings, ownSummary, saved, scoreOf } from "./support.js";
import { hasTurn, isStored, openPreview, show } from "./work.js";

const test = inBrowser();
const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

/** A browser that keeps its storage on disk, as a user's does. */
const openProfile = (folder) =>
  chromium.launchPersistentContext(folder, { executablePath: process.env.CHROMIUM || undefined, locale: "en-GB" });

test("a browser that is killed mid-task resumes in place, with every answer that it showed", async ({ site }) => {
  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  const first = await openProfile(folder);
  await startRating(first.pages()[0], site.url, taskFile(20));
  await first.pages()[0].keyboard.type("54321");
  await answered(first.pages()[0], 5);
  const system = await first.browser().newBrowserCDPSession();
  const closed = new Promise((resolve) => first.on("close", resolve));
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const second = await openProfile(folder);
  try {
    const [page] = second.pages();
    await page.goto(`${site.url}#rate`);
    await at(page, 5);
    await page.getByText("5 answers are not yet exported").waitFor();
    assert.deepEqual(await standing(page), ["2=5", "3=4", "4=3", "5=2", "6=1"]);
    await page.getByText("No answer is waiting").waitFor();
  } finally {
    await second.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});

test("a full quota is shown at once, the download has everything, and freed space stores the rest", async (session) => {
  const { page, site, context } = session;
  const [storage, { origin }] = [await context.newCDPSession(page), new URL(site.url)];
  await storage.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await startRating(page, site.url, taskFile(400));
  await press(page, ["1"]);
  await answered(page, 1);
  await page.evaluate(async (noise) => {
    const { write } = await import("./page/store.js");
    for (let [count, size] = [0, noise.length]; size > 8; count++)
      await write([[`filler/${count}`, noise.slice(0, size)]]).catch(() => (size >>= 1));
  }, randomBytes(30_000).toString("base64"));
  await press(page, ["2", "3"]);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await answered(page, 3);
  const rescued = JSON.parse(await saved(page, button(page, "Download them now")));
  assert.deepEqual(
    rescued.answers.map(({ value }) => value),
    ["1", "2", "3"],
  );
  await storage.send("Storage.overrideQuotaForOrigin", { origin });
  // Any other write tries again too, and so may have taken the button away already.
  await button(page, "Try again").evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.reload();
  await answered(page, 3);
});

test("where storage throws from the start, rating goes on and says that it is unsaved", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no writes today", "UnknownError");
    };
  });
  await startRating(page, site.url, taskFile(5));
  await press(page, ["3"]);
  await answered(page, 1);
  await page.getByRole("alert").getByText("no writes today").waitFor();
  assert.deepEqual(await standing(page), ["2=3"]);
});

test("two tabs see each other's answers, and keep their own conversations", async ({ page, site, context }) => {
  await startRating(page, site.url, taskFile(6));
  await press(page, ["1"]);
  await answered(page, 1);
  const other = await context.newPage();
  await other.goto(`${site.url}#rate`);
  await button(other, "Continue as Ann").click();
  await at(other, 1);
  await press(other, ["n", "n", "4"]);
  await answered(page, 2);
  await press(page, ["2", "3", "5"]);
  await answered(other, 5);
  for (const [tab, name] of [page, other].map((tab, index) => [tab, `Tab${index}`])) {
    await tab.reload();
    assert.deepEqual(await standing(tab), ["2=1", "3=2", "4=3", "5=4", "6=5"]);
    await go(tab, "Analyse");
    await analyse(tab, `${name}: hello\nBo: hi`);
    await scoreOf(tab, 2, "sim_vec");
  }
  await page.reload();
  await page.locator('[data-turn="1"]').getByText("Tab0").waitFor();
});

test("Analyse and Rerank work survives a reload and moves in a project file, until it is deleted", async (session) => {
  const { page, site, context } = session;
  await page.goto(site.url);
  await analyse(page, CHAT);
  await ownSummary(page);
  await openSettings(page);
  await page.locator('input[value="lid_bert"]').uncheck();
  await page.locator('[data-turn="2"] .who').click();
  await page.locator('[data-turn="2"] .edit').click();
  await page.locator(".editor textarea").fill("an edited turn");
  await page.locator(".editor textarea").press("Control+Enter");
  await page.locator('[data-turn="2"]').getByText("an edited turn").waitFor();
  const score = await scoreOf(page, 2, "lid_wmd");
  await go(page, "Rerank");
  await page.locator("form:has(#context)").getByRole("button", { name: "English sample" }).click();
  await page.getByRole("button", { name: "Accept" }).click();
  await page.getByRole("button", { name: "accepted replies (1)" }).waitFor();
  const contextText = await page.locator("#context").inputValue();
  const isWhole = async (tab) => {
    await go(tab, "Rerank");
    await tab.getByRole("button", { name: "accepted replies (1)" }).waitFor();
    assert.equal(await tab.locator("#context").inputValue(), contextText);
    await go(tab, "Analyse");
    assert.equal(await scoreOf(tab, 2, "lid_wmd"), score);
    assert.equal(await tab.getByLabel("Dialogue").inputValue(), CHAT.replace("oh no, a flat tyre!", "an edited turn"));
    assert.equal(await tab.locator('[data-measure="lid_bert"]').count(), 0);
  };
  await page.reload();
  await isWhole(page);

  await go(page, "Project");
  const file = asFile("project.json", await saved(page, button(page, "Save a project file")));
  const elsewhere = await (await context.browser().newContext({ locale: "en-GB" })).newPage();
  await elsewhere.goto(`${site.url}#project`);
  await elsewhere.getByLabel("Open a project file").setInputFiles(file);
  await elsewhere.getByText("The project is restored").waitFor();
  await isWhole(elsewhere);
  await elsewhere.context().close();

  await button(page, "Delete everything").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Yes, delete it all").click()]);
  assert.deepEqual(await storedRecords(page), []);
  assert.ok(!(await page.evaluate(() => caches.keys())).includes("entrain-models-1"));
});

/** Fills the database as that version left it, before the page has ever opened it. */
async function storeAs({ page, site }, version, records, files = {}) {
  site.changes["blank.html"] = [() => "<!doctype html><link rel=icon href=icon.svg>"];
  await page.goto(`${site.url}blank.html`);
  const fill = ([version, records, files]) =>
    new Promise((resolve) => {
      const request = indexedDB.open("entrain", version);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("records");
        for (const [key, text] of records) store.put(text, key);
        if (version === 1) return;
        const [fileStore] = ["files", "results", "result-uses"].map((name) => request.result.createObjectStore(name));
        for (const [id, base64] of Object.entries(files)) {
          fileStore.put(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer, id);
        }
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  await page.evaluate(fill, [version, records, files]);
}

/** The work that the fixtures of version 1 hold. */
async function assertHasStoredWork(page) {
  const { tasks, answers, work } = JSON.parse(fixture("stored/project-1.json"));
  const project = JSON.parse(await saved(page, button(page, "Save a project file")));
  assert.deepEqual([project.tasks, project.answers, project.work.dialogues], [tasks, answers, work.dialogues]);

  await show(page, "analyse");
  await hasTurn(page, 2, "an edited turn");
  assert.equal(await page.locator("#dialogue").inputValue(), work.draft);
  await show(page, "rerank");
  await page.getByRole("button", { name: "accepted replies (1)" }).waitFor();
  assert.equal(await page.locator("#context").inputValue(), work.rerank_draft.context);
  await show(page, "task");
  assert.equal(await page.getByLabel("Raters").first().inputValue(), work.task_draft.raters.join("\n"));
  await show(page, "agree");
  await page.getByText(work.returns[0][0]).first().waitFor();
  await show(page, "rate");
  await page.locator("[data-position]").waitFor();
}

test("the browser's database of version 1 opens whole", async (session) => {
  const { page, site } = session;
  await storeAs(session, 1, JSON.parse(fixture("stored/browser-1.json")));
  await page.goto(`${site.url}#project`);
  await assertHasStoredWork(page);
  await at(page, 5);
  assert.doesNotMatch((await storedRecords(page)).map(([key]) => key).join(), /desk\/|used\//);
});

test("a project of version 1 opens whole, and a damaged or newer file changes nothing", async ({ page, site }) => {
  const stored = fixture("stored/project-1.json");
  await page.goto(`${site.url}#project`);
  await page.getByLabel("Open a project file").setInputFiles(asFile("p.json", stored));
  await page.getByText("The project is restored").waitFor();
  await isStored(page, "made/returns");

  const before = await storedRecords(page);
  for (const [content, reason] of [
    [stored.slice(0, -40), "this file is damaged"],
    [stored.replace('"entrain_project":1', '"entrain_project":3'), "needs a newer Entrain"],
    [stored.replace('"window":2', '"window":0'), "the window must be"],
    ["speaker,text", "not a task, answers or project"],
  ]) {
    await page.getByLabel("Open a project file").setInputFiles(asFile("p.json", content));
    await page.getByRole("alert").getByText(reason).waitFor();
  }
  assert.deepEqual(await storedRecords(page), before);
  await assertHasStoredWork(page);
});

/** The fixtures of version 2 hold an edit, a mask, a table of ratings, a source file and earlier work. */
async function assertHasVersion2(page) {
  await page.locator("[data-earlier]").getByText("an earlier chat").waitFor();
  const { work } = JSON.parse(await saved(page, button(page, "Save a project file")));
  assert.deepEqual(work.dialogues, JSON.parse(fixture("stored/project-2.json")).work.dialogues);
  await show(page, "analyse");
  await openPreview(page);
  await page.getByLabel("Column 3").selectOption("Text");
  await hasTurn(page, 2, "a drink?");
}

test("a project of version 2 opens whole", async ({ page, site }) => {
  await page.goto(`${site.url}#project`);
  await page.getByLabel("Open a project file").setInputFiles("tests/fixtures/stored/project-2.json");
  await assertHasVersion2(page);
});

test("the browser's database of version 2 opens whole", async (session) => {
  const { page, site } = session;
  await storeAs(
    session,
    2,
    JSON.parse(fixture("stored/browser-2.json")),
    JSON.parse(fixture("stored/project-2.json")).files,
  );
  await page.goto(`${site.url}#project`);
  await assertHasVersion2(page);
});
