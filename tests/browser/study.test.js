import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import {
  analyse,
  asFile,
  assertNear,
  callEngine,
  CHAT,
  commandLine,
  createEngine,
  fixture,
  inBrowser,
  saved,
} from "./support.js";

const test = inBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const savedStudy = async (page) => JSON.parse(await saved(page, button(page, "study.json")));

/** Leaves only ngram_1, which needs no model. */
async function countOnly(page) {
  await page.locator('input[value="ngram_1"]').check();
  for (const measure of ["sim_vec", "lid_wmd", "lid_bert"]) await page.locator(`input[value="${measure}"]`).uncheck();
}

async function openStudy({ page, site }, files) {
  await page.goto(`${site.url}#study`);
  await page.getByLabel("Open a file").setInputFiles(files);
  await countOnly(page);
}

test("a study gives the command line's numbers, sorts its dialogues, and opens one in Analyse", async ({
  page,
  site,
}) => {
  await openStudy({ page, site }, "tests/fixtures/study.csv");
  await page.getByLabel("Chance", { exact: true }).selectOption({ index: 2 });
  await button(page, "Run the study").click();
  const study = await savedStudy(page);
  const unsigned = (line) =>
    commandLine(`${line} tests/fixtures/study.csv --measures ngram_1`).map((row) => (delete row.signature, row));
  assert.deepEqual(study.ratings.correlations, unsigned("correlate"));
  assert.deepEqual(study.corpus, unsigned("score --chance swap --level corpus"));
  assert.equal(await page.locator('[data-section="conditions"] tbody tr').count(), 3);
  assert.match((await saved(page, button(page, "report.html"))).toString(), /<svg[^]*of like length/);

  const list = page.locator('[data-section="dialogues"]');
  for (let clicks = 0; clicks < 2; clicks++) await list.getByRole("button", { name: "ngram_1" }).click();
  const best = unsigned("score --level dialogue").reduce((best, row) => (row.ngram_1 > best.ngram_1 ? row : best));
  assert.equal(await list.locator("tbody th").first().textContent(), best.dialogue);
  await list.locator("tbody button").first().click();
  const turn = unsigned("score --chance swap").find((row) => row.dialogue === best.dialogue && row.turn === 2);
  assertNear(
    Number(await page.locator('[data-turn="2"] [data-chance]').getAttribute("data-chance")),
    turn.ngram_1_chance,
  );
  await page.locator('[data-timeline="ngram_1"] .band:visible').first().waitFor();
});

test("a study's questions are asked in the page alone, give the command line's tables, and outlast a reload", async ({
  page,
  site,
}) => {
  const table = fixture("design.csv");
  await openStudy({ page, site }, asFile("design.csv", table));
  const outcomes = page.getByRole("group", { name: "Outcomes" });
  await outcomes.getByLabel("liking").check();
  await page.getByRole("group", { name: "Also hold constant" }).getByLabel("age").check();
  await page.getByLabel("Axis of time").selectOption("round");
  await button(page, "Run the study").click();
  const findings = page.locator('[data-section="findings"]');
  await findings.getByText("“guide” in “calm” is closer to the partner than chance").waitFor();

  await outcomes.getByLabel("site").check();
  await page.getByLabel("have no known order").fill("south < east < north");
  await button(page, "Use this order").click();
  await findings.getByText("“site”").first().waitFor();
  const out = mkdtempSync(join(tmpdir(), "entrain-"));
  const flags = "--measures ngram_1 --outcome liking --outcome site=south<east<north --control age --time round";
  execFileSync("target/release/entrain", ["study", "-", "--out", out, ...flags.split(" ")], {
    input: table,
    stdio: "pipe",
  });
  const written = (name) => readFileSync(join(out, name), "utf8");
  assert.deepEqual(await savedStudy(page), JSON.parse(written("study.json")));
  assert.equal((await saved(page, button(page, "turns.csv"))).toString(), written("turns.csv"));
  await page.locator('[data-chart="ngram_1-by-lag-role-2"]').waitFor();

  await page.reload();
  await findings.getByText("“site”").first().waitFor();
  assert.equal((await saved(page, button(page, "dialogues.csv"))).toString(), written("dialogues.csv"));
  rmSync(out, { recursive: true });
});

test("syntax is scored with a tagger that is fetched when needed, as on the command line", async ({ page, site }) => {
  await createEngine({ page, site }, { backend: "cpu" });
  const dialogue = "A: I'd like the red one.\nB: We'll take a blue kite.";
  const rows = await callEngine(page, "score", dialogue, { measures: ["pos_2"], words: "no-punctuation" });
  assert.ok(rows[1].pos_2 > 0.5);
  assert.deepEqual(rows, commandLine("score - --measures pos_2 --words no-punctuation", dialogue));
});

test("a lone dialogue is set against a shuffle, in words", async ({ page, site }) => {
  await page.goto(site.url);
  await analyse(page, CHAT);
  await page.locator('[data-timeline="lid_wmd"] [data-verdict="too_little"]').first().waitFor();
  await page.locator('[data-timeline="sim_vec"]').getByText("Shuffling tells nothing here").waitFor();
  assert.match(
    await page.locator('[data-timeline="lid_wmd"]').textContent(),
    /too little data.*2 different rearrangements/,
  );
  assert.equal(await page.locator('[data-timeline="sim_vec"] [data-verdict]').count(), 0);
});

test("the module gives chance levels", async ({ page, site }) => {
  await createEngine({ page, site }, { backend: "cpu" });
  for (const level of ["turn", "dialogue"]) {
    const rows = await callEngine(page, "score", fixture("study.csv"), {
      measures: ["ngram_1"],
      chance: "swap",
      level,
    });
    assert.deepEqual(
      rows,
      commandLine(`score - --measures ngram_1 --chance swap --level ${level}`, fixture("study.csv")),
    );
  }
});

test("a folder is read around its bad file, and takes its ratings from a second table", async ({ page, site }) => {
  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  mkdirSync(join(folder, "chats"));
  const files = {
    "a.txt": "A: x y\nB: x y",
    "b.vtt": "WEBVTT\n\n0:01 --> 0:02\nA: x y\n\n0:02 --> 0:03\nB: z",
    "bad.csv": "speaker,text\nA,b,c",
    "c.png": "",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, "chats", name), content);
  await page.goto(`${site.url}#study`);
  await page.getByLabel("Whole folder").setInputFiles(join(folder, "chats"));
  assert.match(await page.getByRole("alert").textContent(), /^chats\/bad.csv: line 2: [^\n]*quotes$/);
  await countOnly(page);
  await button(page, "Run the study").click();
  await page.getByLabel("Add ratings").setInputFiles(asFile("ratings.csv", "file,rating\na,5\nb,1"));
  await page.locator('[data-section="ratings"]').waitFor();
  assert.equal((await savedStudy(page)).ratings.correlations[0].rho, 1);
  rmSync(folder, { recursive: true });
});

test("a dropped table's columns are picked, and its speakers merged and masked", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByLabel("Dialogue").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["wer;nr;was\nAnn;7;so\nAnn;7;tea?\nBo;7;yes"], "odd.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.getByRole("alert").getByText("Pick the columns").waitFor();
  await page.getByLabel("Column 1").selectOption("Speaker");
  await page.getByLabel("Column 3").selectOption("Text");
  await page.locator('[data-turn="3"]').waitFor();
  await page.getByLabel("Merge a speaker").check();
  await page.getByLabel("Mask the speakers").check();
  await page.locator('[data-turn="2"] .who').getByText("S2").waitFor();
  assert.deepEqual(await page.locator("[data-turn] .text").allTextContents(), ["so tea?", "yes"]);

  await page.getByLabel("Open a file").setInputFiles("tests/fixtures/dialogues.xlsx");
  await page.getByText("3 turns, 2 speakers · Excel").waitFor();
});

test("the judge is sent nothing until asked, keeps no key, and resumes after a reload", async ({ page, site }) => {
  const corpus = "dialogue,speaker,text,rating\n1,U,a,\n1,B,a,1\n2,U,a,\n2,B,b,3\n3,U,c,\n3,B,d,5";
  const says = (content) => () => JSON.stringify({ choices: [{ message: { content } }] });
  const fails = (status) => (_, response) =>
    new Promise(() => response.writeHead(status, { "retry-after": "0" }).end("no"));
  site.changes["v1/chat/completions"] = [fails(429), says("10"), fails(401), says("50"), says("90")];
  const sent = () => site.requests.filter((path) => path.startsWith("v1/")).length;
  for (const sentBefore of [0, 3]) {
    await page.goto("about:blank");
    await openStudy({ page, site }, asFile("study.csv", corpus));
    await page.getByText("LLM-Eval").click();
    assert.equal(await page.getByLabel("Key", { exact: true }).inputValue(), "");
    await page.getByLabel("Endpoint").fill(`${site.url}v1`);
    await page.getByLabel("Judge’s model").fill("tiny");
    await page.getByLabel("Key", { exact: true }).fill("sk-secret");
    await page.getByLabel("Judged speaker").selectOption("B");
    await page.getByText(`3 turns, each with up to 20 turns before it, to ${site.url}v1/chat/completions`).waitFor();
    assert.equal(sent(), sentBefore);
    await button(page, "Send to the judge").click();
    await page.getByText(sentBefore ? "3 turns scored" : "status 401").waitFor();
  }
  assert.equal(sent(), 5);
  assert.doesNotMatch(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie])),
    /secret/,
  );
  await button(page, "Run the study").click();
  assert.equal((await savedStudy(page)).ratings.correlations.find((row) => row.measure === "base").rho, 1);
});
