// These run on Chromium's software adapter, which is slow: all but one use a toy checkpoint.

import assert from "node:assert/strict";

import {
  analyse,
  assertNear,
  assertSameScores,
  callEngine,
  CHAT,
  commandLine,
  createEngine,
  fixture,
  inBrowser,
  saved,
  scoreOf,
  TOY,
  TOY_FLAGS,
} from "./support.js";

const test = inBrowser(["--enable-unsafe-webgpu"]);

/** Lets a test count the GPU's work, and act in the middle of it. */
const WATCH = `
  self.dispatches = 0;
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...args) {
    if (++self.dispatches === self.loseAt) self.device.destroy();
    return dispatchWorkgroups.apply(this, args);
  };
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (...args) {
    return (self.device = await requestDevice.apply(this, args));
  };`;

async function assertFinishesOnCpu({ page }, cause) {
  const rows = await callEngine(page, "score", CHAT);
  assertSameScores(rows, commandLine(`score - ${TOY_FLAGS}`, CHAT));
  assert.match(rows[0].signature, /backend:cpu/);
  const [backend, notices] = await page.evaluate(() => [window.engine.backend, window.notices]);
  assert.deepEqual([backend, notices.map((notice) => notice.code)], ["cpu", ["gpu-fallback"]]);
  assert.match(notices[0].message, cause);
}

test("WebGPU agrees with the CPU in every BERT measure and in reranking", async (scene) => {
  scene.site.workerPrelude = WATCH;
  assert.equal(await createEngine(scene, { ...TOY, backend: "gpu" }), "gpu");
  const [input, measures] = [fixture("parity/en.csv"), ["lid_bert", "lid_bert_forward", "sim_bert", "sim_bert_cat"]];
  const rows = await callEngine(scene.page, "score", input, { measures });
  assertSameScores(rows, commandLine(`score - ${TOY_FLAGS} --measures ${measures}`, input));
  assert.match(rows[0].signature, /backend:gpu/);

  // The texts are cached by now, so all that is left for the GPU is the matching.
  const dispatches = () => scene.page.workers()[0].evaluate(() => self.dispatches);
  const before = await dispatches();
  await callEngine(scene.page, "score", input, { measures: ["lid_bert"] });
  assert.ok((await dispatches()) > before);

  const oneCase = fixture("parity/rerank.jsonl").split("\n")[0];
  const result = await callEngine(scene.page, "rerank", JSON.parse(oneCase), { measure: "lid_bert", target: "oracle" });
  const expected = commandLine(`rerank - ${TOY_FLAGS} --measure lid_bert --target oracle`, oneCase)[0];
  assert.deepEqual(
    result.ranking.map((entry) => entry.index),
    expected.ranking.map((entry) => entry.index),
  );
  result.ranking.forEach((entry, rank) => assertNear(entry.lid, expected.ranking[rank].lid));
  assert.equal(await scene.page.evaluate(() => window.engine.backend), "gpu");
});

test("the page scores and reranks on WebGPU with the real model", async ({ page, site }) => {
  const [first, second] = ["A: flat tyre!", "B: oh no"];
  const expected = commandLine("score -", `${first}\n${second}`)[1].lid_bert;
  await page.goto(`${site.url}?backend=gpu`);
  await analyse(page, `${first}\n${second}`);
  assertNear(await scoreOf(page, 2, "lid_bert"), expected);

  await page.getByRole("link", { name: "Rerank" }).click();
  await page.getByLabel("Context", { exact: true }).fill(first);
  await page.getByLabel("Candidates", { exact: true }).fill("oh no");
  await page.getByRole("button", { name: "Rerank" }).click();
  await page.getByRole("radio", { name: "The paper’s" }).check();
  await page.getByRole("radio", { name: "BERT distance" }).check();
  await page.getByText("measure:lid_bert").waitFor();
  const result = JSON.parse(await saved(page, page.getByRole("button", { name: "JSON" })));
  assertNear(result.ranking[0].lid, expected);
  assert.match(result.signature, /backend:gpu/);
  assert.equal(await page.locator("[data-backend]").textContent(), "WebGPU");
});

test("auto leaves a software adapter alone, and does not fetch the GPU worker", async (scene) => {
  assert.equal(await createEngine(scene, TOY), "cpu");
  assert.deepEqual(
    scene.site.requests.filter((path) => path.includes("gpu")),
    [],
  );
});

test("auto takes a hardware adapter", async (scene) => {
  await scene.page.addInitScript(
    () => (navigator.gpu.requestAdapter = async () => ({ info: { architecture: "ampere" } })),
  );
  assert.equal(await createEngine(scene, TOY), "gpu");
});

test("without WebGPU the page says so and uses the CPU", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(`${site.url}?backend=gpu`);
  await analyse(page, CHAT);
  await scoreOf(page, 2, "lid_bert");
  await page.locator('[data-notice="gpu-fallback"]').waitFor();
  assert.equal(await page.locator("[data-backend]").textContent(), "CPU");
});

const SKEWED = `
  const { getMappedRange } = GPUBuffer.prototype;
  GPUBuffer.prototype.getMappedRange = function (...args) {
    const range = getMappedRange.apply(this, args);
    if (this.usage & GPUBufferUsage.MAP_READ) new Float32Array(range)[0] += 0.02;
    return range;
  };`;

for (const [fault, prelude, cause] of [
  ["gives the worker no adapter", "navigator.gpu.requestAdapter = async () => null;", /adapter/i],
  ["refuses a device", "GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error('refused'));", /refused/],
  ["computes slightly wrong numbers", SKEWED, /differ from the CPU/],
]) {
  test(`a GPU that ${fault} gives way to the CPU`, async (scene) => {
    scene.site.workerPrelude = prelude;
    assert.equal(await createEngine(scene, { ...TOY, backend: "gpu" }), "cpu");
    await assertFinishesOnCpu(scene, cause);
  });
}

test("a site without the GPU worker gives way to the CPU", async (scene) => {
  scene.site.changes["wasm/gpu/worker.js"] = [() => null];
  await createEngine(scene, { ...TOY, backend: "gpu" });
  await assertFinishesOnCpu(scene, /worker\.js/);
});

test("a job whose GPU is lost halfway finishes on the CPU", async (scene) => {
  scene.site.workerPrelude = WATCH;
  assert.equal(await createEngine(scene, { ...TOY, backend: "gpu" }), "gpu");
  await scene.page.workers()[0].evaluate(() => (self.loseAt = self.dispatches + 20));
  await assertFinishesOnCpu(scene, /GPU/);
});
