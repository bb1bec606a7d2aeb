import assert from "node:assert/strict";

import { analyse, CHAT, inBrowser, scoreOf } from "./support.js";

const test = inBrowser();
const WEIGHTS = "models/en@2/model.safetensors";
const modelRequests = (site) => site.requests.filter((path) => path.startsWith("models/"));

/** Sends the first megabyte, and then nothing. */
const stall = (content, response) => new Promise(() => response.writeHead(200).write(content.subarray(0, 1e6)));

test("a wrong file is refused and not cached, and a retry works", async ({ page, site }) => {
  const flipped = (content) => content.fill(0, 1e6, 1e6 + 8);
  const pointer = () => "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
  site.changes[WEIGHTS] = [
    () => "<!doctype html><p>Not here",
    (content) => content.subarray(0, 9e6),
    flipped,
    pointer,
    () => null,
  ];
  await page.goto(site.url);
  await analyse(page, CHAT);
  for (const cause of [
    "damaged: it has 26 bytes",
    "damaged: it has 9000000 bytes",
    "its hash is wrong",
    "a Git LFS pointer",
    "status 404",
  ]) {
    await page.getByRole("alert").getByText(cause).waitFor();
    assert.ok((await scoreOf(page, 2, "lid_wmd")) > 0);
    await page.getByRole("button", { name: "Try again" }).click();
  }
  const score = await scoreOf(page, 2, "lid_bert");

  site.requests.length = 0;
  await page.reload();
  await analyse(page, CHAT);
  assert.equal(await scoreOf(page, 2, "lid_bert"), score);
  assert.deepEqual(modelRequests(site), []);
});

test("a cached file that went bad is fetched again", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(async (path) => (await caches.open("entrain-models-1")).put(path, new Response("rot")), WEIGHTS);
  await analyse(page, CHAT);
  assert.ok((await scoreOf(page, 2, "lid_bert")) > 0);
});

test("the page works where the browser keeps no cache", async ({ page, site }) => {
  site.workerPrelude = "caches.open = () => Promise.reject(new DOMException('denied', 'SecurityError'));";
  await page.goto(site.url);
  await analyse(page, CHAT);
  assert.ok((await scoreOf(page, 2, "lid_bert")) > 0);
});

test("a download shows its size, can be cancelled, and does not restart by itself after a reload", async ({
  page,
  site,
}) => {
  site.changes[WEIGHTS] = [stall, stall];
  await page.goto(site.url);
  await analyse(page, CHAT);
  await scoreOf(page, 2, "lid_wmd");
  await page.getByText(/Downloading, once: [\d.]+ of 12\.\d MB/).waitFor();
  const [aborted] = await Promise.all([
    page.context().waitForEvent("requestfailed"),
    page.getByRole("button", { name: "Cancel" }).click(),
  ]);
  assert.ok(aborted.url().endsWith(WEIGHTS));
  await Promise.all([
    page.context().waitForEvent("response", (response) => response.url().endsWith(WEIGHTS)),
    page.getByRole("button", { name: "Try again" }).click(),
  ]);

  site.requests.length = 0;
  await page.reload({ waitUntil: "networkidle" });
  await page.getByLabel("Dialogue").waitFor();
  assert.deepEqual(modelRequests(site), []);
});

test("a download that stalls gives up, and a retry works", async ({ page, site }) => {
  // The wait is cut short until it has run out once.
  site.workerPrelude = `const later = setTimeout;
    self.setTimeout = (then, delay) => later(then, delay === 30000 && !self.hasStalled ? 3000 : delay);
    const abort = AbortController.prototype.abort;
    AbortController.prototype.abort = function (reason) { self.hasStalled = true; abort.call(this, reason); };`;
  site.changes[WEIGHTS] = [stall];
  await page.goto(site.url);
  await analyse(page, CHAT);
  await page.getByRole("alert").getByText("nothing arrived for 30 seconds").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  assert.ok((await scoreOf(page, 2, "lid_bert")) > 0);
});

test("a worker that fails to load gives a message, and a retry starts another", async ({ page, site }) => {
  site.changes["wasm/cpu/worker_bg.wasm"] = Array(9).fill(() => null);
  await page.goto(site.url);
  await analyse(page, CHAT);
  await page.getByRole("alert").getByText("the computing device failed").waitFor();
  site.changes = {};
  await page.getByRole("button", { name: "Try again" }).click();
  await scoreOf(page, 2, "lid_wmd");
});
