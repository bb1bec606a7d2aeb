import assert from "node:assert/strict";

import { asFile, assertNear, commandLine, fixture, inBrowser, saved } from "./support.js";

const test = inBrowser();
const CASE = JSON.parse(fixture("parity/rerank.jsonl").split("\n")[0]);

const order = async (page) => {
  await page.locator("[data-candidate]").first().waitFor();
  return page.locator("[data-candidate]").evaluateAll((rows) => rows.map((row) => Number(row.dataset.candidate)));
};
const expected = (flags) => commandLine(`rerank - ${flags}`.trim(), JSON.stringify(CASE))[0];
const expectedOrder = (flags) => expected(flags).ranking.map((entry) => entry.index);

async function rerank({ page, site }, candidates) {
  await page.goto(`${site.url}#rerank`);
  await page
    .getByLabel("Context", { exact: true })
    .fill(CASE.context.map((turn) => `${turn.speaker}: ${turn.text}`).join("\n"));
  await page.getByLabel("Candidates", { exact: true }).fill(candidates.join("\n"));
  await page.getByLabel("Real reply").fill(CASE.reference);
  await page.getByRole("button", { name: "Rerank" }).click();
  await page.getByRole("radio", { name: "The paper’s" }).check();
  await page.locator('[data-chart="candidates"]').waitFor();
}

test("pasted candidates rank as on the command line, and the dials need no worker", async ({ page, site }) => {
  await rerank(
    { page, site },
    CASE.candidates.map((candidate) => `${candidate.text}\t${candidate.logprob}`),
  );
  assert.deepEqual(await order(page), expectedOrder(""));
  assert.ok(await page.getByRole("radio", { name: "Predicted" }).isChecked());
  assert.equal(await page.locator('[data-chart="candidates"] [data-point]').count(), 6);

  await page.getByLabel("BERT distance").last().check();
  await page.getByText("measure:lid_bert").waitFor();
  await page.workers()[0].evaluate(() => (self.postMessage = () => {}));
  await page.getByRole("radio", { name: "Real reply" }).check();
  assert.deepEqual(await order(page), expectedOrder("--measure lid_bert --target oracle"));
  await page.getByLabel("Balance β").fill("0");
  assert.deepEqual(await order(page), [0, 1, 2, 4, 3, 5]);
  await page.getByLabel("Balance β").fill("5");
  await page.getByLabel("LID to aim for").fill("0.05");
  assert.equal((await order(page))[0], 3);
  assert.equal(await page.locator('[data-candidate="3"] .rank small').textContent(), "▲4");

  const [json, reference] = [
    JSON.parse(await saved(page, page.getByRole("button", { name: "JSON" }))),
    expected("--measure lid_bert --target 0.05 --beta 5"),
  ];
  assert.equal(json.signature, reference.signature);
  json.ranking.forEach((entry, rank) => assertNear(entry.lid, reference.ranking[rank].lid));
});

test("a plain list is ranked by entrainment, with nothing shown of a likelihood", async ({ page, site }) => {
  await rerank({ page, site }, ["1. back one . super annoying", "2. ugh , how annoying !"]);
  assert.deepEqual(await order(page), [1, 0]);
  await page.locator('[data-notice="no-likelihoods"]').getByText("does not judge").waitFor();
  assert.doesNotMatch(await page.locator(".workspace").innerText(), /▲|▼|Likely|Log-prob|Balance β/);

  await page.getByLabel("Candidates", { exact: true }).fill("back one\t-1\nugh\t-2");
  await page.getByRole("button", { name: "Rerank" }).click();
  await page.getByRole("button", { name: "Use the smooth blend" }).click();
  await page.getByText("blend:smooth").waitFor();
});

test("pinned replies show their flows, an echo is flagged, and the winner becomes the next turn", async ({
  page,
  site,
}) => {
  await rerank(
    { page, site },
    CASE.candidates.map((candidate) => `${candidate.text}\t${candidate.logprob}`),
  );
  const winner = CASE.candidates[(await order(page))[0]].text;
  assert.equal(await page.locator("[data-candidate]:has(.echo)").getAttribute("data-candidate"), "3");
  for (const index of [0, 1, 4]) await page.locator(`[data-candidate="${index}"] button`).press("Enter");
  await page.locator(".flows").nth(1).waitFor();
  const opened = await page.locator("tr:has(+ .opened) .reply button").allTextContents();
  assert.deepEqual(opened.sort(), [CASE.candidates[1].text, CASE.candidates[4].text].sort());

  await page.getByRole("button", { name: "Accept the winner" }).click();
  const csv = await saved(page, page.getByRole("button", { name: "Save the accepted replies (1)" }));
  assert.ok(csv.toString().includes(winner));
  assert.ok(
    (await page.getByLabel("Context", { exact: true }).inputValue()).endsWith(`super annoying\ns: ${winner}\n`),
  );
  assert.equal(await page.getByLabel("Candidates", { exact: true }).inputValue(), "");
});

test("a file's cases are stepped through, and evaluated as on the command line", async ({ page, site }) => {
  await page.goto(`${site.url}#rerank`);
  await page.getByLabel("Open a list").setInputFiles("tests/fixtures/parity/rerank.jsonl");
  await page.getByRole("radio", { name: "The paper’s" }).check();
  await page.getByRole("button", { name: "Accept the winner" }).click();
  await page.locator('[data-notice="single-candidate"]').waitFor();
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await page.locator("[data-candidate]").getByText("good night").waitFor();
  assert.deepEqual(await page.getByLabel("Case 3 of 4").locator("option").allTextContents(), [
    "tyre ✓",
    "alone",
    "level",
    "group",
  ]);

  await page.getByRole("button", { name: "Evaluate all 4 cases" }).click();
  const csv = (await saved(page, page.locator(".evaluation").getByRole("button", { name: "CSV" }))).toString();
  const [names, ...lines] = csv
    .slice(1)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const rows = commandLine("rerank - --evaluate --sweep", fixture("parity/rerank.jsonl"));
  assert.equal(lines.length, rows.length);
  for (const metric of ["smape_wmd", "smape_bert", "bleu_1", "embedding_average"]) {
    rows.forEach((row, index) => assertNear(Number(lines[index][names.indexOf(metric)]), row[metric], 0.01));
  }
  assert.deepEqual(
    [await page.locator(".evaluation tbody tr").count(), await page.locator('[data-chart="sweep"] polyline').count()],
    [8, 6],
  );
});

test("an own predictor is used only with the vectors that it belongs to", async ({ page, site }) => {
  const flags = "--vectors tests/fixtures/parity/vectors.txt --predictor tests/fixtures/stored/predictor-1.predictor";
  await rerank({ page, site }, ["shall we go", "it is late"]);
  await page.getByRole("link", { name: "Models", exact: true }).click();
  await page.getByLabel("Open a predictor").setInputFiles(asFile("notes.txt", "not a model"));
  await page.getByRole("alert").getByText("notes.txt").waitFor();
  await page.getByLabel("Open a predictor").setInputFiles("tests/fixtures/stored/predictor-1.predictor");
  await page.getByText("In use for WMD: predictor-1.predictor#").waitFor();
  await page.getByRole("link", { name: "Rerank" }).click();
  await page.locator('[data-notice="no-predictor"]').getByText("choose another target").waitFor();

  await page.getByRole("link", { name: "Models", exact: true }).click();
  await page.getByLabel("Open vectors").setInputFiles("tests/fixtures/parity/vectors.txt");
  await page.getByRole("link", { name: "Rerank" }).click();
  await page.getByText("predictor:predictor-1.predictor#").waitFor();
  const result = JSON.parse(await saved(page, page.getByRole("button", { name: "JSON" })));
  assertNear(result.target, expected(flags).target);
});
