import assert from "node:assert/strict";

import { button, storedRecords } from "./rating.js";
import { analyse, asFile, CHAT, commandLine, fixture, inBrowser, saved, scoreOf } from "./support.js";
import {
  chooseMeasures,
  edit,
  elsewhere,
  hasTurn,
  isStored,
  openPreview,
  show,
  start,
  turnTexts,
  undo,
} from "./work.js";

const test = inBrowser();
const RATED = "dialogue,speaker,text,rating\n1,U,a,\n1,B,a,1\n2,U,a,\n2,B,b,3\n3,U,c,\n3,B,d,5";
const VECTORS = "tests/fixtures/parity/vectors.txt";

/** From the next load on, `window.asked` has the kind of each request that reaches a worker. */
function watchRequests(page) {
  return page.addInitScript(() => {
    window.asked = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.request) window.asked.push(message.request.kind);
      postMessage.call(this, message, ...rest);
    };
  });
}

/** The corpus as the project file gives it to other programs. */
async function savedDialogues(page) {
  await show(page, "project");
  return JSON.parse(await saved(page, button(page, "Save a project file"))).work.dialogues;
}

const RARE_WORDS = "Ann: it slips going uphill\nBo: only uphill?";

async function makeLink(page) {
  await button(page, "Make a link").click();
  return page.getByLabel("The link").inputValue();
}

async function chanceLevels(page) {
  await page.locator("[data-chance]").first().waitFor();
  return page.locator("[data-chance]").evaluateAll((cells) => cells.map((cell) => cell.dataset.chance));
}

test("an edit and a language hold through Mask, Merge, a new name, Analyse and a reload", async ({ page, site }) => {
  await start(page, site);
  await analyse(page, "Ann: so\nAnn: tea?\nBo: yes");
  await hasTurn(page, 2, "tea?");
  await page.locator("#language").selectOption("Japanese");
  await edit(page, 2, "coffee?");
  assert.equal(await page.locator("#dialogue").inputValue(), "Ann: so\nAnn: coffee?\nBo: yes");

  await openPreview(page);
  await page.getByLabel("New name 2").fill("Cy");
  await page.getByLabel("Merge a speaker").check();
  await hasTurn(page, 2, "Cy");
  await page.getByLabel("Mask the speakers").check();
  await isStored(page, 'mask\\":true');
  await page.reload();
  await button(page, "Analyse").click();
  await hasTurn(page, 2, "S2");
  assert.deepEqual(await turnTexts(page), ["so coffee?", "yes"]);
  assert.equal(await page.locator("#language option:checked").textContent(), "Japanese");
  await openPreview(page);
  assert.ok(await page.getByLabel("Mask the speakers").isChecked());

  await button(page, "Remove the edits").click();
  await hasTurn(page, 1, "so tea?");
  await undo(page);
  await hasTurn(page, 1, "so coffee?");
});

test("typing on after a long paste loses none of it", async ({ page, site }) => {
  await start(page, site);
  const pasted = `Ann: ${"so long ".repeat(15_000)}\nBo: ${"and on ".repeat(15_000)}`;
  await page.locator("#dialogue").fill(pasted);
  await page.keyboard.type("end");
  assert.ok((await page.locator("#dialogue").inputValue()) === `${pasted}end`);
});

test("an edit of the example is kept", async ({ page, site }) => {
  await start(page, site);
  await edit(page, 2, "my own words");
  await isStored(page, "my own words");
  await page.reload();
  await hasTurn(page, 2, "my own words");
});

test("a judge's scores hold through a second speaker, Mask and new ratings", async ({ page, site }) => {
  const says = (content) => () => JSON.stringify({ choices: [{ message: { content } }] });
  site.changes["v1/chat/completions"] = [says("10"), says("90")];
  await start(page, site);
  await analyse(page, "dialogue,speaker,text,base\n1,A,one,\n1,B,two,\n1,C,three,0.5");
  await hasTurn(page, 3, "three");
  await show(page, "study");
  await page.getByText("LLM-Eval").click();
  await page.getByLabel("Endpoint").fill(`${site.url}v1`);
  await page.getByLabel("Judge’s model").fill("tiny");
  for (const [speaker, score] of Object.entries({ A: 0.1, B: 0.9 })) {
    await page.getByLabel("Judged speaker").selectOption(speaker);
    await button(page, "Send to the judge").click();
    await isStored(page, `base\\":${score}`);
  }
  await openPreview(page);
  await page.getByLabel("Mask the speakers").check();
  await page.getByLabel("Add ratings").setInputFiles(asFile("ratings.csv", "dialogue,rating\n1,4"));
  await isStored(page, 'value\\":4');
  await page.reload();
  const [{ turns, ratings }] = await savedDialogues(page);
  assert.deepEqual(
    turns.map(({ speaker, base }) => `${speaker} ${base}`),
    ["S1 0.1", "S2 0.9", "S3 0.5"],
  );
  assert.equal(ratings[0].value, 4);
});

test("a sample can be undone, and what it replaced is listed until it is deleted", async ({ page, site }) => {
  await start(page, site);
  await page.getByLabel("Open a file").setInputFiles(asFile("mine.txt", CHAT));
  await hasTurn(page, 2, "oh no, a flat");
  await edit(page, 2, "an edited turn");
  const replace = async () => {
    await page.locator("#samples").selectOption({ index: 2 });
    await page.locator("[data-undo]").getByText("“mine.txt” was replaced").waitFor();
  };
  await replace();
  await undo(page);
  await hasTurn(page, 2, "an edited turn");

  await replace();
  await isStored(page, 'is_set_aside\\":true');
  await page.reload();
  await show(page, "project");
  const row = page.locator("[data-earlier]", { hasText: "mine.txt" });
  await row.getByRole("button", { name: "Open" }).click();
  await hasTurn(page, 2, "an edited turn");

  await replace();
  await show(page, "project");
  await row.getByRole("button", { name: "Delete" }).click();
  await row.getByRole("button", { name: "Yes, delete it" }).click();
  await row.waitFor({ state: "detached" });
  await page.locator("[data-undo]").waitFor({ state: "detached" });
  assert.doesNotMatch(JSON.stringify(await storedRecords(page)), /mine\.txt|an edited turn/);
  const countFiles = async () => {
    const { FILES, forReading, settled } = await import("./page/database.js");
    return settled((await forReading(FILES)).count());
  };
  assert.equal(await page.evaluate(countFiles), 0);
});

test("a link in a second tab hides no work at the next visit, and tabs see each other's", async (session) => {
  const { page, site, context } = session;
  await start(page, site);
  await analyse(page, CHAT);
  await isStored(page, "got a pump");
  const second = await context.newPage();
  await second.goto(site.url + fixture("stored/link-1.txt").trim());
  await button(second, "Close").click();
  await chooseMeasures(second, ["ngram_2"]);
  await isStored(second, "ngram_2");
  await show(second, "project");
  await second.locator("[data-earlier]", { hasText: "hey, my bike" }).getByText("open in another tab").waitFor();
  await Promise.all([page.close(), second.close()]);

  const next = await context.newPage();
  await next.goto(site.url);
  await hasTurn(next, 4, "got a pump?");
  assert.equal((await savedDialogues(next))[0].turns[3].text, "got a pump?");

  const beside = await context.newPage();
  await beside.goto(`${site.url}#project`);
  await button(beside, "Open a copy").click();
  await edit(beside, 4, "only in the copy");
  await next.reload();
  await show(next, "analyse");
  await hasTurn(next, 4, "got a pump?");
});

test("a reload, or a setting changed and changed back, computes nothing again", async ({ page, site }) => {
  await watchRequests(page);
  await start(page, site, { chance: "swap" });
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/study.csv");
  await page.locator("#shown").waitFor();
  const levels = await chanceLevels(page);
  await page.waitForFunction(() => !document.querySelector(".status"));
  await show(page, "study");
  await button(page, "Run the study").click();
  const study = await saved(page, button(page, "study.json"));
  await page.locator("#window").selectOption("3");
  await button(page, "Run the study").waitFor();
  await page.locator("#window").selectOption("2");
  assert.ok(study.equals(await saved(page, button(page, "study.json"))));

  await page.reload();
  assert.ok(study.equals(await saved(page, button(page, "study.json"))));
  await show(page, "analyse");
  assert.deepEqual(await chanceLevels(page), levels);
  assert.deepEqual(await page.evaluate(() => window.asked), []);
});

test("kept results stay within their bound, and the least recently used go first", async ({ page, site }) => {
  site.changes["blank.html"] = [() => "<!doctype html><link rel=icon href=icon.svg>"];
  await page.goto(`${site.url}blank.html`);
  const left = await page.evaluate(async () => {
    const { findResult, keepResult, tidy } = await import("./page/results.js");
    const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
    for (const key of ["a", "b", "c"]) await keepResult(key, "x".repeat(1e5)).then(pause);
    await findResult("a");
    await tidy(2.5e5);
    return Promise.all(["a", "b", "c"].map(async (key) => Boolean(await findResult(key))));
  });
  assert.deepEqual(left, [true, false, true]);
});

test("trained vectors outlast a cancelled training, a reload and a move in a project", async (session) => {
  const { page, site, context } = session;
  await start(page, site);
  await analyse(page, fixture("parity/en.csv"));
  await page.locator("#shown").waitFor();
  await show(page, "models");
  await page.getByLabel("Least count").selectOption("1");
  await button(page, "Train").click();
  const vectors = await saved(page, button(page, "Save the vectors"));
  await page.getByLabel("Open a corpus").setInputFiles(asFile("big.csv", fixture("parity/en.csv").repeat(500)));
  await page.getByText("Corpus: big.csv").waitFor();
  await page.getByLabel("Epochs").selectOption("100");
  await button(page, "Train").click();
  await page.locator(".train").getByRole("button", { name: "Cancel" }).click();
  await show(page, "analyse");
  await chooseMeasures(page, ["sim_vec"]);
  const score = await scoreOf(page, 2, "sim_vec");

  await page.reload();
  await page.locator("[data-own-models]").getByText("trained.vectors").waitFor();
  assert.equal(await scoreOf(page, 2, "sim_vec"), score);
  await show(page, "models");
  assert.ok(vectors.equals(await saved(page, button(page, "Save the vectors"))));

  await show(page, "project");
  const project = JSON.parse(await saved(page, button(page, "Save a project file")));
  const other = await elsewhere(context);
  const open = async (content) => {
    await other.goto(`${site.url}#project`);
    await other.getByLabel("Open a project file").setInputFiles(asFile("p.json", JSON.stringify(content, null, 1)));
    await other.getByText("The project is restored").waitFor();
    await show(other, "analyse");
  };
  await open({ ...project, files: {} });
  await other.getByRole("alert").getByText("trained.vectors is not stored in this browser").first().waitFor();
  assert.equal(await other.locator("[data-score]").count(), 0);
  await other.reload();
  await open(project);
  assert.equal(await scoreOf(other, 2, "sim_vec"), score);
});

test("a project that names a model on another site fetches nothing unasked", async ({ page, site }) => {
  const parts = { "made/bert": { source: { remote: "lab/toy-bert" }, layer: null } };
  const pieces = [{ area: "models", changed: "", is_open: true, parts }];
  const project = JSON.stringify({ entrain_project: 2, tasks: [], answers: [], work: null, pieces });
  await page.goto(`${site.url}#project`);
  await page.getByLabel("Open a project file").setInputFiles(asFile("p.json", project));
  await page.getByText("The project is restored").waitFor();
  await show(page, "models");
  await page.getByRole("alert").getByText("lab/toy-bert is not stored in this browser").waitFor();
});

test("raters' files outlast an opened project, and Send to Study keeps the corpus's own ratings", async (session) => {
  const { page, site } = session;
  await start(page, site);
  await analyse(page, RATED);
  await page.locator("#shown").waitFor();
  await page.locator("#language").selectOption("Japanese");
  await show(page, "project");
  const project = await saved(page, button(page, "Save a project file"));
  await show(page, "agree");
  const table = "dialogue,rater,rating\n1,Ann,2\n1,Bo,2\n2,Ann,4\n2,Bo,4";
  await page.getByLabel("Add raters’ files").setInputFiles(asFile("raters.csv", table));
  await page.locator("[data-alpha]").waitFor();
  await show(page, "project");
  await page.getByLabel("Open a project file").setInputFiles(asFile("p.json", project));
  await page.getByText("The project is restored").waitFor();
  await show(page, "agree");
  await button(page, "Send to Study").click();

  const firstRatings = async () => (await savedDialogues(page)).map(({ ratings }) => ratings?.[0].value);
  await page.getByText("2 rated").waitFor();
  assert.deepEqual(await firstRatings(), [2, 4, undefined]);
  await show(page, "study");
  await page.locator("#ratings").selectOption("the files’ own");
  assert.deepEqual(await firstRatings(), [1, 3, 5]);
  await show(page, "analyse");
  assert.equal(await page.locator("#language option:checked").textContent(), "Japanese");
});

test("a link from a corpus gives the same chance levels, or tells both people what differs", async (session) => {
  const { page, site, context } = session;
  await start(page, site, { chance: "swap" });
  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/study.csv");
  await page.locator("#shown").selectOption({ index: 4 });
  const alone = await makeLink(page);
  await page.locator("[data-lacks]").getByText("Partners were swapped").waitFor();
  await page.getByLabel("Include the other").check();
  await page.locator("[data-lacks]").waitFor({ state: "detached" });
  const whole = await page.getByLabel("The link").inputValue();
  const levels = await chanceLevels(page);

  const reader = await elsewhere(context);
  await reader.goto(whole);
  assert.deepEqual(await chanceLevels(reader), levels);
  assert.equal(await reader.locator("[data-lacks]").count(), 0);
  await reader.goto(alone);
  await reader.locator("[data-lacks]").getByText("Partners were swapped").waitFor();
});

test("a link is not scored with own vectors, and says so", async ({ page, site }) => {
  await start(page, site);
  await analyse(page, CHAT);
  await hasTurn(page, 4, "got a pump?");
  await chooseMeasures(page, ["sim_vec"]);
  const builtIn = await scoreOf(page, 2, "sim_vec");
  await show(page, "models");
  await page.getByLabel("Open vectors").setInputFiles(VECTORS);
  await page.getByText("146 words").waitFor();
  await show(page, "analyse");
  assert.notEqual(await scoreOf(page, 2, "sim_vec"), builtIn);
  const link = await makeLink(page);
  await page.locator("[data-lacks]").getByText("built-in vectors").waitFor();

  await page.goto(link);
  await page.getByText("The sender had other numbers").waitFor();
  assert.equal(await scoreOf(page, 2, "sim_vec"), builtIn);
});

test("both languages' models can be fetched at once", async ({ page, site }) => {
  await page.goto(`${site.url}#project`);
  await button(page, "Fetch the English models").click();
  await button(page, "Fetch the Japanese models").click();
  await page.getByText("Fetched.").nth(1).or(page.getByRole("alert")).first().waitFor();
  assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
});

test("a model is not freed before its job has taken it, though another loads in the same instant", async (session) => {
  const { page, site } = session;
  site.changes["blank.html"] = [() => "<!doctype html><link rel=icon href=icon.svg>"];
  await page.goto(`${site.url}blank.html`);
  const freed = await page.evaluate(async () => {
    const { Slot } = await import("./engine/slot.js");
    const slot = new Slot();
    const freed = [];
    const take = async (key) => {
      const open = async () => ({ free: () => freed.push(key) });
      await slot.get(key, open, new AbortController().signal, () => {});
      return [...freed];
    };
    const whenTaken = await Promise.all([take("en"), take("ja")]);
    await new Promise((resolve) => setTimeout(resolve, 20));
    return { whenTaken, later: freed };
  });
  assert.deepEqual(freed, { whenTaken: [[], []], later: ["en"] });
});

test("a link is scored with its sender's version of the packs, which Models can choose too", async ({ page, site }) => {
  const distanceWith = (pack) => commandLine(`score - --measures lid_wmd --vectors ${pack}`, RARE_WORDS)[1].lid_wmd;
  const shows = (pack) => page.locator(`[data-measure="lid_wmd"][data-score="${distanceWith(pack)}"]`).waitFor();
  assert.notEqual(distanceWith("en@1"), distanceWith("en@2"));
  await page.goto(site.url + fixture("stored/link-1.txt").trim());
  await page.locator("[data-link-version]").getByText("version 1").waitFor();
  await button(page, "Close").click();

  await start(page, site, { measures: ["lid_wmd"] });
  await analyse(page, RARE_WORDS);
  await shows("en@2");
  const newest = await makeLink(page);
  await show(page, "models");
  await page.locator("#pack-version").selectOption({ label: "1" });
  await show(page, "analyse");
  await page.locator("[data-earlier-packs]").waitFor();
  await shows("en@1");
  await page.goto(newest);
  await page.locator("[data-link-version]").getByText("version 2").waitFor();
  await shows("en@2");
});

test("an edit of a link's dialogue is kept with the focus, and Undo brings the user's own back", async (session) => {
  const { page, site } = session;
  await start(page, site);
  await analyse(page, "Ann: tea?\nBo: yes");
  await hasTurn(page, 2, "yes");
  const link = await makeLink(page);
  await analyse(page, CHAT);
  await hasTurn(page, 4, "got a pump?");
  await page.goto(link);
  await button(page, "Close").waitFor();
  await edit(page, 2, "coffee, please");
  await page.locator('main:has([data-undo]) [data-turn="2"] .who:focus').waitFor();
  await isStored(page, "coffee, please");
  await undo(page);
  await hasTurn(page, 4, "got a pump?");
});

test("text typed in a lesson outlasts a reload, and a sample replaces it only with Undo", async ({ page, site }) => {
  const box = page.locator("[data-lesson] textarea");
  await page.goto(`${site.url}#learn`);
  const sample = await box.inputValue();
  await box.fill(CHAT);
  await isStored(page, "got a pump");
  await page.reload();
  assert.equal(await box.inputValue(), CHAT);
  await page.locator("[data-lesson] .actions button").first().click();
  await undo(page);
  await button(page, "Start this lesson again").waitFor();
  assert.equal(await box.inputValue(), CHAT);
  await button(page, "Start this lesson again").click();
  await button(page, "Start this lesson again").waitFor({ state: "detached" });
  assert.equal(await box.inputValue(), sample);
});

test("an export says that it lacks the chance levels on the screen, and can be given them", async ({ page, site }) => {
  await start(page, site);
  await analyse(page, CHAT);
  await hasTurn(page, 4, "got a pump?");
  const levels = await chanceLevels(page);
  await button(page, "Include them").click();
  const rows = JSON.parse(await saved(page, button(page, "JSON")));
  assert.deepEqual(rows.flatMap((row) => row.ngram_1_chance ?? []).map(String), levels);
});
