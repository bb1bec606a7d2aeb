// These run on Chromium's software adapter, which is slow: all but one use a toy checkpoint.
// The same kernels run every checkpoint.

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
  self.bytesRead = 0;
  const { copyBufferToBuffer } = GPUCommandEncoder.prototype;
  GPUCommandEncoder.prototype.copyBufferToBuffer = function (...args) {
    const [, , destination, , size] = args;
    if (destination.usage & GPUBufferUsage.MAP_READ) self.bytesRead += size;
    return copyBufferToBuffer.apply(this, args);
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

test("the word measures run on WebGPU, and agree with the CPU", async (scene) => {
  scene.site.workerPrelude = WATCH;
  await createEngine(scene, { backend: "gpu" });
  const dispatches = () => scene.page.workers()[0].evaluate(() => self.dispatches);
  const input = fixture("parity/en.csv");
  for (const measure of ["sim_vec", "lid_wmd", "sim_wmd", "sim_wmd_cat"]) {
    const before = await dispatches();
    const rows = await callEngine(scene.page, "score", input, { measures: [measure] });
    assertSameScores(rows, commandLine(`score - --measures ${measure}`, input));
    assert.match(rows[0].signature, /backend:gpu/);
    assert.ok((await dispatches()) > before, measure);
  }
});

test("of BERT's work only the scores are read back", async (scene) => {
  scene.site.workerPrelude = WATCH;
  await createEngine(scene, { ...TOY, backend: "gpu" });
  const bytesRead = () => scene.page.workers()[0].evaluate(() => self.bytesRead);
  const before = await bytesRead();
  await callEngine(scene.page, "score", CHAT, { measures: ["lid_bert"] });
  // Four pairs of turns, each with a precision and a recall. One token's hidden state has 64 bytes.
  const bytes = (await bytesRead()) - before;
  assert.ok(bytes >= 32 && bytes <= 64, `${bytes} bytes`);
});

const TIMES = "entrain-backends-1";
const gpuRequests = (site) => site.requests.filter((path) => path.includes("gpu/"));
const passAsHardware = (page) =>
  page.addInitScript(() => (navigator.gpu.requestAdapter = async () => ({ info: { architecture: "ampere" } })));

test("auto times a hardware adapter once, and leaves a slow one alone from then on", async (scene) => {
  await passAsHardware(scene.page);
  assert.equal(await createEngine(scene, TOY), "cpu");
  const { times } = JSON.parse(await scene.page.evaluate((key) => localStorage.getItem(key), TIMES));
  assert.ok(times.cpu.bert > 0 && times.gpu.vectors > 0 && times.gpuStart > 0);

  const fetched = gpuRequests(scene.site).length;
  await createEngine(scene, TOY);
  assert.match((await callEngine(scene.page, "score", CHAT))[0].signature, /backend:cpu/);
  assert.ok(fetched > 0 && gpuRequests(scene.site).length === fetched);
});

test("auto sends each kind of job to the faster backend, and starts no GPU for a job too small to gain", async (scene) => {
  await passAsHardware(scene.page);
  await createEngine(scene, { ...TOY, backend: "cpu" });
  await scene.page.evaluate((key) => {
    const times = { cpu: { bert: 8, vectors: 1 }, gpu: { bert: 1, vectors: 2 }, gpuStart: 5000 };
    localStorage.setItem(key, JSON.stringify({ device: [navigator.userAgent, "", "ampere", ""].join(), times }));
  }, TIMES);
  await createEngine(scene, TOY);
  const backendOf = async (input, measure) => {
    const rows = await callEngine(scene.page, "score", input, { measures: [measure] });
    return /backend:(\w+)/.exec(rows[0].signature)[1];
  };
  assert.equal(await backendOf(CHAT, "lid_bert"), "cpu");
  assert.deepEqual(gpuRequests(scene.site), []);

  const long = `${CHAT}\n`.repeat(60);
  assert.equal(await backendOf(long, "lid_bert"), "gpu");
  assert.equal(await scene.page.evaluate(() => window.engine.backend), "gpu");
  assert.equal(await backendOf(long, "lid_wmd"), "cpu");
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
  await scene.page.workers()[0].evaluate(() => (self.loseAt = self.dispatches + 10));
  await assertFinishesOnCpu(scene, /GPU/);
});
