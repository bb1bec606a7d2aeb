import assert from "node:assert/strict";

import {
  assertNear,
  assertSameScores,
  callEngine,
  CHAT,
  commandLine,
  createEngine,
  fixture,
  inBrowser,
  TOY,
  TOY_FLAGS,
} from "./support.js";

const test = inBrowser();

test("the module gives the command line's rows", async (scene) => {
  assert.equal(await createEngine(scene, TOY), "cpu");
  const [input, expected] = [
    fixture("parity/en.csv"),
    commandLine(`score - ${TOY_FLAGS} --measures all`, fixture("parity/en.csv")),
  ];
  const measures = Object.keys(expected[0].reasons).concat("lid_wmd_forward", "lid_bert_forward");
  const rows = await callEngine(scene.page, "score", input, { measures, window: undefined });
  assertSameScores(rows, expected);
  const withoutScores = (row) => Object.entries(row).filter(([key]) => !measures.includes(key));
  assert.deepEqual(rows.map(withoutScores), expected.map(withoutScores));
  assertSameScores(
    await callEngine(scene.page, "score", input, { level: "dialogue" }),
    commandLine(`score - ${TOY_FLAGS} --level dialogue`, input),
  );

  const oneCase = fixture("parity/rerank.jsonl").split("\n")[0];
  const result = await callEngine(scene.page, "rerank", JSON.parse(oneCase), {
    measure: "lid_wmd",
    beta: 1,
    target: "oracle",
  });
  assert.deepEqual(result, commandLine(`rerank - ${TOY_FLAGS} --target oracle`, oneCase)[0]);
  assertNear((await callEngine(scene.page, "rerank", JSON.parse(oneCase), { target: 0.5 })).target, 0.5);
});

test("a refusal is an error with a code, fetches nothing, and leaves the engine working", async (scene) => {
  await createEngine(scene, { language: "en", backend: "cpu" });
  const refusal = (text, options) =>
    scene.page.evaluate(
      (args) => window.engine.score(...args).catch((error) => [error.name, error.code, error.line]),
      [text, options],
    );
  assert.deepEqual(await refusal("speaker,text\nA,one, two"), ["EntrainError", "extra-cells", 2]);
  for (const options of [{ measures: ["lid"] }, { measures: [] }, { window: 0 }, { window: -1 }, { windows: 2 }]) {
    assert.deepEqual(await refusal(CHAT, options), ["EntrainError", "setting", null]);
  }
  assert.deepEqual(
    scene.site.requests.filter((path) => path.startsWith("models/")),
    [],
  );
  assert.equal((await callEngine(scene.page, "score", CHAT, { measures: ["lid_wmd"] })).length, 4);
  assert.deepEqual(
    scene.site.requests.filter((path) => path.startsWith("models/")),
    ["models/en@2.vectors"],
  );
});

test("requests run side by side, and one can be aborted", async (scene) => {
  await createEngine(scene, { language: "en" });
  const outcomes = await scene.page.evaluate(async (chat) => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "work" && controller.abort();
    const long = window.engine.score(`${chat}\n`.repeat(500), {
      measures: ["sim_bert_cat"],
      signal: controller.signal,
      onProgress,
    });
    return Promise.all([long.catch((error) => error.name), window.engine.score(chat).then((rows) => rows.length)]);
  }, CHAT);
  assert.deepEqual(outcomes, ["AbortError", 4]);
  assert.equal(scene.site.requests.filter((path) => path.endsWith("safetensors")).length, 1);
});

test("memory stops growing, however much new text is scored", async (scene) => {
  scene.site.workerPrelude = `
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => (self.made = await instantiate(...args));`;
  await createEngine(scene, { model: "en", layer: 0 });
  const sizes = [];
  // Each run encodes 15 MB of new tokens, so that the cache fills and would go on to 300 MB.
  for (let run = 0; run < 20; run++) {
    const turns = Array.from(
      { length: 500 },
      (_, turn) => `${"AB"[turn % 2]}: run ${run} turn ${turn} ${"and so on ".repeat(4)}`,
    );
    await callEngine(scene.page, "score", turns.join("\n"));
    sizes.push(await scene.page.workers()[0].evaluate(() => self.made.instance.exports.memory.buffer.byteLength));
  }
  assert.ok(sizes[19] <= sizes[9] * 1.02, String(sizes));
});
