import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { analyse, asFile, assertNear, CHAT, commandLine, fixture, inBrowser, saved, scoreOf } from "./support.js";

const test = inBrowser();
const show = (page, view) => page.getByRole("link", { name: view, exact: true }).click();
const inUse = (page, kind, text) => page.locator(`[data-in-use="${kind}"]`).getByText(text).waitFor();

async function assertAnalysedWith(page, label, flags, measure) {
  await show(page, "Analyse");
  await analyse(page, CHAT);
  await page.locator(".signature").getByText(label).waitFor({ state: "attached" });
  assertNear(await scoreOf(page, 2, measure), commandLine(`score - ${flags} --measures ${measure}`, CHAT)[1][measure]);
  await show(page, "Models");
}

test("a word's neighbours are shown for each half", async ({ page, site }) => {
  await page.goto(`${site.url}#models`);
  await page.getByLabel("A word").fill("めっちゃ");
  await page.getByRole("button", { name: "Look up" }).click();
  await page.locator(".lists").waitFor();
  for (const { half, words } of commandLine("neighbours めっちゃ")[0].lists) {
    assert.deepEqual(
      await page.locator(`[data-half="${half}"] button`).allTextContents(),
      words.map(([word]) => word),
    );
  }
});

test("own vectors are used, and a damaged file leaves them in place", async ({ page, site }) => {
  await page.goto(`${site.url}#models`);
  await page.getByLabel("Open vectors").setInputFiles("tests/fixtures/parity/vectors.txt");
  await inUse(page, "vectors", "146 words");
  await page.getByLabel("Open vectors").setInputFiles(asFile("cut.txt", "2 2\ntea 1 2\ncup 1"));
  await page.getByRole("alert").getByText("cut.txt: line 3").waitFor();
  await assertAnalysedWith(page, "vectors:vectors.txt#", "--vectors tests/fixtures/parity/vectors.txt", "lid_wmd");
  await page.getByRole("button", { name: "Back to the built-in one" }).click();
  await assertAnalysedWith(page, "vectors:en@2#", "--vectors en", "lid_wmd");
});

test("a checkpoint's folder or a pack's is used, at a chosen layer", async ({ page, site }) => {
  await page.goto(`${site.url}#models`);
  await page.getByLabel("Open a folder").setInputFiles("tests/fixtures/toy-xlmr");
  await page.getByLabel("Layer").selectOption("1");
  await inUse(page, "model", "at layer 1");
  await page.getByLabel("Open a folder").setInputFiles("tests/fixtures/parity");
  await page.getByRole("alert").getByText("has no config.json").waitFor();
  await assertAnalysedWith(page, "model:toy-xlmr#", "--model tests/fixtures/toy-xlmr --layer 1", "lid_bert");
  await page.getByLabel("Open a folder").setInputFiles("tests/fixtures/stored/pack-1");
  await inUse(page, "model", "pack-1#");
  await assertAnalysedWith(page, "model:pack-1#", "--model tests/fixtures/stored/pack-1", "lid_bert");
});

test("a hub model is fetched on request, and an unsupported one costs only its config", async ({
  page,
  site,
  context,
}) => {
  const asked = [];
  site.allowsOtherOrigins = true;
  await context.route("https://huggingface.co/**", (route) => {
    const [, , model, , , file] = new URL(route.request().url()).pathname.split("/");
    asked.push(`${model}/${file}`);
    const body = model === "toy-bert" ? readFileSync(`tests/fixtures/toy-bert/${file}`) : '{"model_type":"t5"}';
    return route.fulfill({ body, headers: { "access-control-allow-origin": "*" } });
  });
  await page.goto(`${site.url}#models`);
  for (const [id, outcome] of [
    ["lab/toy-bert", "In use: lab/toy-bert#"],
    ["lab/other", "architecture is 't5'"],
  ]) {
    await page.getByLabel("Hugging Face id").fill(id);
    await page.getByRole("button", { name: "Fetch from the hub" }).click();
    await page.getByText(outcome).waitFor();
  }
  await assertAnalysedWith(page, "model:lab/toy-bert#", "--model tests/fixtures/toy-bert", "lid_bert");
  assert.deepEqual(asked, [
    "toy-bert/config.json",
    "toy-bert/tokenizer.json",
    "toy-bert/model.safetensors",
    "other/config.json",
  ]);
});

test("training gives the command line's file, and can be cancelled", async ({ page, site }) => {
  const corpus = fixture("parity/en.csv") + fixture("parity/ja.csv");
  await page.goto(site.url);
  await analyse(page, corpus);
  await show(page, "Models");
  await page.getByLabel("Least count").selectOption("1");
  await page.getByRole("button", { name: "Train" }).click();
  await inUse(page, "vectors", "trained.vectors#");

  const folder = mkdtempSync(join(tmpdir(), "entrain-"));
  const flags = "--style-dimensions 64 --meaning-dimensions 64 --min-count 1 --reproducible".split(" ");
  execFileSync("target/release/entrain", ["train", "vectors", "-", ...flags, "--out", join(folder, "out")], {
    input: corpus,
    stdio: "pipe",
  });
  const expected = readFileSync(join(folder, "out"));
  rmSync(folder, { recursive: true });
  assert.ok(expected.equals(await saved(page, page.getByRole("button", { name: "Save the vectors" }))));

  await page.getByLabel("Open a corpus").setInputFiles(asFile("big.csv", corpus.repeat(2000)));
  await page.getByText("Corpus: big.csv").waitFor();
  await page.getByLabel("Epochs").selectOption("100");
  await page.getByRole("button", { name: "Train" }).click();
  await page
    .locator(".train")
    .getByText(/\d+% done/)
    .waitFor();
  await page.locator(".train").getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("alert").getByText("Cancelled").waitFor();
  await inUse(page, "vectors", "trained.vectors#");
});
