import assert from "node:assert/strict";

import {
  analyse,
  assertNear,
  assertSameScores,
  callEngine,
  commandLine,
  createEngine,
  inBrowser,
  openSettings,
  ownSummary,
  saved,
  scoreOf,
} from "./support.js";

const test = inBrowser();
const MEASURES = ["word_freq", "ngram_1", "ngram_2", "lsm", "coordination", "shared_expressions"];
const CORPUS = `dialogue,speaker,text
1,Ann,is the red door open?
1,Bo,𠮷🍵 The ｒｅｄ door is shut
1,Ann,the key then
1,Bo,a key
1,Ann,the big one
1,Bo,the big key is lost
2,Cy,${Array.from({ length: 20 }, (_, word) => `w${word} w${word} w${word}`).join(" ")}
2,Di,no`;

test("the module counts words as the command line does, and fetches no model", async ({ page, site }) => {
  await createEngine({ page, site }, { backend: "cpu" });
  for (const level of ["turn", "dialogue"]) {
    const rows = await callEngine(page, "score", CORPUS, { measures: MEASURES, level });
    const expected = commandLine(`score - --measures ${MEASURES} --level ${level}`, CORPUS);
    assertSameScores(rows, expected);
    assert.deepEqual(rows[0].details, expected[0].details);
  }
  const [, own] = await callEngine(page, "score", "A: cat\nB: dog", {
    measures: ["lsm"],
    functionWords: "pets: cat dog",
  });
  assert.equal(own.lsm, 1);
  assert.deepEqual(
    site.requests.filter((path) => path.startsWith("models/") && !path.endsWith(".dictionary")),
    [],
  );
});

test("the page scores with the whole corpus's frequent words, and explains each count on the text", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await analyse(page, CORPUS);
  await ownSummary(page);
  await openSettings(page);
  for (const measure of MEASURES) await page.locator(`input[value="${measure}"]`).check();
  const expected = commandLine(`score - --measures ${MEASURES}`, CORPUS);
  for (const measure of MEASURES) assertNear(await scoreOf(page, 6, measure), expected[5][measure]);

  const marks = async (measure) => {
    await page.locator(`[data-marks="${measure}"] mark`).first().waitFor();
    return page.locator(`[data-marks="${measure}"] mark`).allTextContents();
  };
  await page.locator('[data-turn="2"] .who').click();
  assert.deepEqual(await marks("shared_expressions"), ["is", "the red door", "The ｒｅｄ door", "is"]);
  assert.equal(
    await page.locator('[data-marks="shared_expressions"] mark').last().getAttribute("title"),
    "introduced by Ann",
  );
  await page.locator('[data-turn="6"] .who').click();
  assert.deepEqual(await marks("coordination"), ["the", "the"]);
  assert.deepEqual(await marks("ngram_2"), ["the big", "the big"]);
  assert.deepEqual(await marks("lsm"), ["the", "is"]);

  const csv = (await saved(page, page.getByRole("button", { name: "Means CSV" }))).toString().split("\n");
  const column = csv[0].split(",").indexOf("word_freq");
  assertNear(
    Number(csv[1].split(",")[column]),
    commandLine("score - --measures word_freq --level dialogue", CORPUS)[0].word_freq,
  );
});
