import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { callEngine, commandLine, createEngine, inBrowser } from "./support.js";

const test = inBrowser();

/** Samples of both languages as one file of JSON lines. */
function corpus(names) {
  const lines = [];
  for (const name of names) {
    for (const line of readFileSync(`src/core/languages/${name}.txt`, "utf8").trim().split("\n")) {
      const [, speaker, text] = /^(.+?)[:：] ?(.*)$/.exec(line);
      lines.push(JSON.stringify({ dialogue: name, speaker, text }));
    }
  }
  return lines.join("\n");
}

test("the module's summary is the command line's, and fetches only the Japanese dictionary", async (scene) => {
  const fetched = [];
  scene.page.context().on("request", (request) => fetched.push(request.url()));
  await createEngine(scene, { backend: "cpu" });
  const input = corpus(["en/converging", "ja/diverging", "ja/three"]);
  const rows = await callEngine(scene.page, "summary", input);
  assert.deepEqual(
    rows.map((row) => row.pattern),
    ["converge", "diverge", "alike", "apart", "apart"],
  );
  assert.deepEqual(rows, commandLine("summary -", input));
  assert.deepEqual(
    await callEngine(scene.page, "summary", input, { reportLanguage: "ja" }),
    commandLine("summary - --report-language ja", input),
  );
  assert.ok(fetched.some((url) => url.endsWith(".wasm")));
  assert.deepEqual(
    fetched.filter((url) => url.includes("/models/")).map((url) => url.split("/").at(-1)),
    ["japanese@1.dictionary"],
  );
});

test("a summary of nothing, or in an unknown language, is refused", async (scene) => {
  await createEngine(scene, { backend: "cpu" });
  const refusal = (...args) =>
    scene.page.evaluate((args) => window.engine.summary(...args).catch((error) => error.name), args);
  assert.equal(await refusal(""), "EntrainError");
  assert.equal(await refusal("A: hello\nB: hello", { reportLanguage: "fr" }), "EntrainError");
});
