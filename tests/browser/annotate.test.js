import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { answered, at, button, giveName, NOTE, press, SCALE, standing, startRating, taskFile } from "./rating.js";
import { asFile, commandLine, fixture, inBrowser, saved } from "./support.js";

const test = inBrowser();

test("a whole round: a task, three raters, the merge, their agreement and the correlation", async (session) => {
  const { page, site, context } = session;
  await page.goto(`${site.url}#task`);
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/study.csv");
  await page.getByRole("button", { name: "Remove" }).nth(1).click();
  await page.getByLabel("Raters, one a line").fill("Ann\nBo\nCy");
  await page.getByLabel("Raters per item").selectOption("2");
  const task = await saved(page, button(page, "Save the task file"));
  assert.doesNotMatch(task.toString(), /condition|ratings":|base/);

  const files = [];
  for (const [bias, name] of ["Ann", "Bo", "Cy"].entries()) {
    const rater = await (await context.browser().newContext({ locale: "en-GB" })).newPage();
    [site.changes["task.json"], site.requests] = [[() => task], []];
    await rater.goto(`${site.url}?task=task.json`);
    await giveName(rater, name.toUpperCase());
    for (let done = 0; await rater.locator(".excerpt").count(); done++) {
      const turns = await rater.locator(".excerpt li").count();
      await press(rater, [String(Math.min(5, Math.ceil(turns / 2) + ((done + bias) % 2)))]);
      await answered(rater, done + 1);
    }
    files.push(asFile(`${name}.json`, await saved(rater, button(rater, "Download the file to send"))));
    assert.equal(await rater.locator("[data-score]").count(), 0);
    assert.deepEqual(
      site.requests.filter((path) => /^(models|wasm)\//.test(path)),
      [],
    );
    await rater.context().close();
  }

  await page.getByRole("link", { name: "Agreement" }).click();
  await page.getByLabel("Add raters’ files").setInputFiles([...files, { ...files[0], name: "again.json" }]);
  await page.locator('[data-notice="repeated-ratings"]').waitFor();
  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  const paths = files.map(({ name, buffer }) => (writeFileSync(join(folder, name), buffer), join(folder, name)));
  const [figures] = commandLine(`agree ${paths.join(" ")} --merged ${folder}/all.csv`);
  assert.ok(figures.alpha > 0.5 && figures.raters === 3 && figures.items === figures.items_rated);
  assert.equal(Number(await page.locator("[data-alpha]").getAttribute("data-alpha")), figures.alpha);

  await button(page, "Send to Study").click();
  await page.locator('input[value="ngram_1"]').check();
  for (const measure of ["sim_vec", "lid_wmd", "lid_bert"]) await page.locator(`input[value="${measure}"]`).uncheck();
  await button(page, "Run the study").click();
  const { correlations } = JSON.parse(await saved(page, button(page, "study.json"))).ratings;
  const expected = commandLine(`correlate tests/fixtures/study.csv --measures ngram_1 --ratings ${folder}/all.csv`);
  assert.deepEqual(
    correlations,
    expected.map((row) => (delete row.signature, row)),
  );
  rmSync(folder, { recursive: true });
});

test("two rerankers are compared blind, and the win rate names the one that was chosen", async ({ page, site }) => {
  const cases = Array.from({ length: 12 }, (_, id) => ({
    id,
    context: [{ speaker: "A", text: "shall we go to the park" }],
    candidates: [
      { text: `quarterly figures ${id}`, logprob: -1 },
      { text: "shall we go to the park", logprob: -1.1 },
      { text: "no", logprob: -9 },
    ],
    reference: `sure, the park ${id}`,
  }));
  await page.goto(`${site.url}#task`);
  await page.getByLabel("Two rerankers").check();
  await page.getByLabel("Open cases").setInputFiles(asFile("cases.json", JSON.stringify(cases)));
  await page.getByLabel("against").selectOption("WMD, closest");
  await page.getByText("in 12 of 12 cases").waitFor();
  const task = await saved(page, button(page, "Save the task file"));
  const key = await saved(page, button(page, "Save the key"));
  await page.reload();
  await page.getByText("in 12 of 12 cases").waitFor();
  assert.deepEqual(await saved(page, button(page, "Save again")), task);
  await startRating(page, site.url, task);
  const sides = new Set();
  for (let done = 0; done < 12; done++) {
    assert.doesNotMatch(await page.locator(".sitting").innerHTML(), /likelihood|lid_wmd/);
    const chosen = page.locator(".options button", { hasText: done < 11 ? "the park" : "quarterly" });
    sides.add(await chosen.getAttribute("aria-keyshortcuts"));
    await chosen.click();
    await answered(page, done + 1);
  }
  assert.equal(sides.size, 2);
  const answers = asFile("ann.json", await saved(page, button(page, "Download answers")));
  const table = await saved(page, button(page, "CSV"));
  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  writeFileSync(join(folder, "key.json"), key);
  assert.doesNotMatch(`${task}${answers.buffer}${table}`, /likelihood|lid_wmd|swapped/);
  for (const returned of [answers.buffer, table]) {
    assert.equal(commandLine("agree -", returned)[0].comparison, null);
    assert.deepEqual(commandLine(`agree - ${folder}/key.json`, returned)[0].comparison.wins, [1, 11]);
  }
  rmSync(folder, { recursive: true });
  await page.getByRole("link", { name: "Agreement" }).click();
  await page.getByLabel("Add raters’ files").setInputFiles(answers);
  assert.match(
    await page.locator('[data-section="duel"]').innerText(),
    /likelihood\s+1\s+8.3%\s+0.006\s+lid_wmd_closest\s+11/,
  );
});

test("keys answer, move, skip and undo, but never in a note or during composition", async ({ page, site }) => {
  await startRating(page, site.url, taskFile(3, [SCALE, NOTE]));
  await page.evaluate(() => {
    for (const mark of [{ isComposing: true }, { keyCode: 229 }, { repeat: true }])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "2", bubbles: true, ...mark }));
  });
  await press(page, ["9", "4"]);
  await at(page, 1);
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "へんじ", selectionStart: 3, selectionEnd: 3 });
  await page.locator(".decision textarea").dispatchEvent("keydown", { key: "Enter", ctrlKey: true, isComposing: true });
  await input.send("Input.insertText", { text: "返事" });
  await press(page, ["1", "s", "u", "?"]);
  await page.waitForFunction(async () =>
    JSON.stringify(await (await import("./page/store.js")).read("")).includes("1su?"),
  );
  await page.reload();
  assert.equal(await page.locator(".decision textarea").inputValue(), "返事1su?");
  await press(page, ["Control+Enter"]);
  await at(page, 2);
  await press(page, ["s"]);
  await at(page, 3);
  await press(page, ["Escape", "n", "1"]);
  await at(page, 5);
  await press(page, ["Escape", "u", "?"]);
  await page.getByText("Give that answer").waitFor();
  await page.getByText("2 of 6 answered, 1 skipped").waitFor();
  assert.deepEqual(await standing(page), ["2=返事1su?", "2=4"]);
});

test("a task of 5,000 items draws only what is near, and loses no key of a burst", async ({ page, site }) => {
  await startRating(page, site.url, taskFile(5000));
  await page.keyboard.type("12345".repeat(30));
  await answered(page, 150);
  assert.ok((await page.locator(".sitting *").count()) < 400);
  assert.deepEqual(
    await standing(page),
    Array.from({ length: 150 }, (_, item) => `${item + 2}=${(item % 5) + 1}`),
  );
});

test("a link to another origin or to no task is refused, and a table from another tool merges", async (session) => {
  const { page, site } = session;
  await page.goto(`${site.url}?task=${site.url.replace("127.0.0.1", "localhost")}task.json`);
  await page.getByRole("alert").getByText("must be a file on this same site").waitFor();
  await page.goto(`${site.url}?task=index.html`);
  await page.getByRole("alert").getByText("not a task").waitFor();
  await page.getByRole("link", { name: "Agreement" }).click();
  const files = [asFile("bad.csv", "just words"), asFile("other.csv", fixture("agreement.csv"))];
  await page.getByLabel("Add raters’ files").setInputFiles(files);
  await page.getByRole("alert").getByText("bad.csv").waitFor();
  assert.equal(await page.locator("[data-alpha]").count(), 3);
});

test("a comma is part of a rater's name, and a name that is not on the list is queried", async ({ page, site }) => {
  await page.goto(`${site.url}#task`);
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/study.csv");
  await page.getByLabel("Raters, one a line").fill("Smith, Jo\nAnn");
  await page.getByText("“Smith, Jo” counts as one rater").waitFor();
  const task = await saved(page, button(page, "Save the task file"));
  assert.deepEqual(JSON.parse(task).tasks[0].raters, ["Smith, Jo", "Ann"]);
  await page.goto(`${site.url}#rate`);
  await page.getByLabel("Open a task").setInputFiles(asFile("task.json", task));
  await page.getByLabel("Your name").fill("Anne");
  await button(page, "Start").click();
  await button(page, "I am Ann").click();
  assert.equal(await page.locator(".sitting .badge").textContent(), "Ann");
});

test("letter keys pass through a note without typing into it, and an undone note comes back", async (session) => {
  const { page, site } = session;
  await startRating(page, site.url, taskFile(2, [SCALE, NOTE]));
  const move = async (key, position) => {
    await press(page, [key]);
    await at(page, position);
  };
  await move("3", 1);
  await page.keyboard.type("curt");
  await move("Control+Enter", 2);
  await move("b", 1);
  await move("b", 0);
  await move("n", 1);
  await move("n", 2);
  await move("4", 3);
  await page.keyboard.type("long thought");
  await press(page, ["Escape", "u"]);
  await button(page, "Redo").waitFor();
  await move("u", 2);
  await move("r", 2);
  await move("r", 3);
  await press(page, ["Enter", "End", "s"]);
  assert.deepEqual(await standing(page), ["2=curt", "3=long thoughts", "2=3", "3=4"]);
});

test("full-width digits answer, and the help opens in view", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startRating(page, site.url, taskFile(3));
  await page.evaluate(() => {
    for (const key of [{ key: "４" }, { key: "Process", code: "Digit2", keyCode: 229 }])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...key }));
  });
  await answered(page, 2);
  await press(page, ["?"]);
  await page.waitForFunction(() => document.querySelector(".keys")?.getBoundingClientRect().bottom <= innerHeight);
  assert.deepEqual(await standing(page), ["2=4", "3=2"]);
});

test("an A/B task of the first release resumes, and shows its rater no system's name", async ({ page, site }) => {
  await startRating(page, site.url, fixture("stored/ab-answers-1.json"), "R2");
  await answered(page, 4);
  await press(page, ["u"]);
  await page.locator(".options button", { hasText: "the late train" }).click();
  await answered(page, 4);
  await press(page, ["b"]);
  await at(page, 3);
  assert.doesNotMatch(await page.locator(".sitting").innerHTML(), /likelihood|lid_wmd|CSV/);
  const answers = await saved(page, button(page, "Download answers"));
  assert.deepEqual(commandLine("agree -", answers)[0].comparison.wins, [1, 3]);
});

test("a half-typed note moves in a project file", async ({ page, site, context }) => {
  await startRating(page, site.url, taskFile(2, [NOTE]));
  await page.keyboard.type("half a thou");
  await page.waitForFunction(async () =>
    JSON.stringify(await (await import("./page/store.js")).read("")).includes("half a thou"),
  );
  await page.goto(`${site.url}#project`);
  const file = asFile("project.json", await saved(page, button(page, "Save a project file")));
  const elsewhere = await (await context.browser().newContext({ locale: "en-GB" })).newPage();
  await elsewhere.goto(`${site.url}#project`);
  await elsewhere.getByLabel("Open a project file").setInputFiles(file);
  await elsewhere.getByText("The project is restored").waitFor();
  await elsewhere.goto(`${site.url}#rate`);
  assert.equal(await elsewhere.locator(".decision textarea").inputValue(), "half a thou");
  await elsewhere.context().close();
});
