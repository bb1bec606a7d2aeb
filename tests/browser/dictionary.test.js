import assert from "node:assert/strict";

import { assertSameScores, callEngine, CHAT, commandLine, createEngine, inBrowser } from "./support.js";

const test = inBrowser();

test("English fetches the Japanese dictionary only when it meets Japanese, and then splits it rightly", async (scene) => {
  const fetches = () => scene.site.requests.filter((path) => path.endsWith(".dictionary")).length;
  const options = { measures: ["ngram_1"] };
  await createEngine(scene, { language: "en" });
  await callEngine(scene.page, "score", CHAT, options);
  assert.equal(fetches(), 0);

  const mixed = `${CHAT}\nAnn: the sign on the shop said 自転車修理\nBo: so the 自転車 goes there`;
  const expected = commandLine("score - --measures ngram_1 --language en", mixed);
  assertSameScores(await callEngine(scene.page, "score", mixed, options), expected);
  assertSameScores(await callEngine(scene.page, "score", mixed, options), expected);
  assert.equal(fetches(), 1);
});
