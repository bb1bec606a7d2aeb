import assert from "node:assert/strict";

import { asFile, assertNear, callEngine, commandLine, createEngine, inBrowser, saved } from "./support.js";

const test = inBrowser();
const PHONE = { viewport: { width: 360, height: 740 } };

const CONTEXT = "Mia Wong: ugh my chain snapped on the way to work!! now my bike is stuck outside the station lol";
const REPLIES = [
  "bananas are sooo rich in potassium apparently!!",
  "Please take the bicycle to a repair shop, where the chain may be replaced at modest expense.",
  "so ur chain snapped on the way to work and now ur bike is stuck outside the station",
  "ugh noo!! theres a repair place by the bridge, they can fix a bike chain in like 10 mins",
];
const ENGLISH = { id: "chain", context: CONTEXT, candidates: REPLIES, best: 3, reference: "oh no, walk it home" };
const JAPANESE = {
  id: "lake",
  context: "ハル：週末は湖のそばでキャンプしようよ！",
  candidates: ["電車が好きです。", "湖いいね！テント持ってくよ"],
  best: 1,
};
const FILE = [ENGLISH, JAPANESE].map((one) => JSON.stringify(one)).join("\n");

const button = (page, name) => page.getByRole("button", { name });
const row = (page, index) => page.locator(`[data-candidate="${index}"]`);
const box = (page, name) => page.getByLabel(name, { exact: true });
const order = (page) =>
  page.locator("[data-candidate]").evaluateAll((rows) => rows.map((row) => Number(row.dataset.candidate)));
const expected = (flags) => commandLine(`rerank - ${flags}`.trim(), JSON.stringify(ENGLISH))[0];
const expectedOrder = (flags) => expected(flags).ranking.map((entry) => entry.index);

async function rerank(page, context, list) {
  await box(page, "Context").fill(context);
  await box(page, "Candidates").fill(list);
  await button(page, "Rerank").click();
  await row(page, 0).waitFor();
}

async function assertOnScreen(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, `at ${x}, ${y}`);
}

test(
  "a chatbot's list is ranked with its reasons, follows the dials, and gives back what was left out",
  async ({ page, site }) => {
    await page.goto(`${site.url}#rerank`);
    const items = REPLIES.map((reply, index) => `${index + 1}. **Idea:** "${reply}"`);
    await rerank(page, CONTEXT, ["Here are some replies:", "", ...items, "", "Good luck!"].join("\n"));
    assert.deepEqual(await order(page), expectedOrder(""));
    await assertOnScreen(page, row(page, 3));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await row(page, 0).getByText("seems off topic").waitFor();
    await row(page, 2).getByText("repeats what was said").waitFor();

    await page.getByText("left out 2 lines").click();
    await page.locator('[data-line="8"]').getByRole("button", { name: "Take it back in" }).click();
    await row(page, 4).getByText("Good luck!").waitFor();
    await button(page, "Leave it out again").click();
    await page.getByText("Read 4 replies").waitFor();
    await row(page, 0).waitFor();

    await page.workers()[0].evaluate(() => (self.postMessage = () => {}));
    await page.getByRole("radio", { name: "Stay formal" }).check();
    assert.deepEqual(await order(page), expectedOrder("--register formal"));
    await page.getByText("What counts most").click();
    await page.getByRole("slider", { name: "On topic" }).fill("0");
    assert.deepEqual(await order(page), expectedOrder("--register formal --weights on_topic=0"));
  },
  PHONE,
);

test("an accepted reply joins what was typed, and each dialogue's choices have an id of their own", async (scene) => {
  const { page, site } = scene;
  await page.goto(`${site.url}#rerank`);
  await rerank(page, `Tom Lee: hi\n${CONTEXT}`, REPLIES.join("\n"));
  await box(page, "Context").fill(`Tom Lee: hi\n${CONTEXT}\nMia Wong: help`);
  await row(page, 1).click();
  await button(page, "Accept this reply").click();
  const context = `Tom Lee: hi\n${CONTEXT}\nMia Wong: help\nTom Lee: ${REPLIES[1]}\n`;
  assert.equal(await box(page, "Context").inputValue(), context);
  assert.equal(await page.evaluate(() => document.activeElement.id), "context");

  await rerank(page, `${context}Mia Wong: thanks`, "np");
  await button(page, "Accept the winner").click();
  await rerank(page, "Ann: my train is late again", "bananas are rich in potassium");
  await page.locator('[data-notice="all-poor"]').waitFor();
  await button(page, "Accept the winner").click();
  const csv = (await saved(page, button(page, "Save the accepted replies (3)"))).toString();
  assert.deepEqual(csv.match(/^\d+(?=,)/gm), ["1", "1", "2"]);
});

test(
  "a file's choices and evaluation outlast Rerank, a bad file and a reload, each case in its own language",
  async ({ page, site }) => {
    await page.goto(`${site.url}#rerank`);
    await box(page, "Context").fill("A: left over from before");
    await page.getByLabel("Open a list").setInputFiles(asFile("cases.jsonl", FILE));
    await page.locator(".real").getByText(ENGLISH.reference).waitFor();
    await row(page, 1).click();
    await button(page, "Accept this reply").click();
    await page.getByText("vectors:ja@").waitFor();

    await button(page, "Evaluate all 2 cases").click();
    const figure = page.locator('[data-system="balanced"] td').first();
    await figure.getByText("1.000").first().waitFor();
    await assertOnScreen(page, figure);
    assert.equal(await page.locator('[data-system="balanced"]').count(), 2);
    assert.equal(await page.locator('[data-system="likelihood"]').count(), 0);

    await button(page, "Rerank").click();
    await page.getByLabel("Open a list").setInputFiles(asFile("bad.json", '{"context": [], "candidates": 7}'));
    await page.getByRole("alert").waitFor();
    assert.equal(await box(page, "Candidates").inputValue(), FILE);
    await page.reload();
    await figure.waitFor();
    await page.getByLabel("Case 2 of 2").waitFor();
    await button(page, "Previous").click();
    await row(page, 1).getByText("accepted").waitFor();
  },
  PHONE,
);

test("the module ranks a list with no scores as the command line does", async (scene) => {
  await createEngine(scene, { backend: "cpu" });
  const found = await callEngine(scene.page, "rerank", ENGLISH);
  const reference = expected("");
  assert.deepEqual([found.method, found.signature], ["balanced", reference.signature]);
  for (const [place, entry] of reference.ranking.entries()) assertNear(found.ranking[place].score, entry.score);
  assert.equal((await callEngine(scene.page, "rerank", ENGLISH, { beta: 1 })).method, "paper");
});

test("lists with no scores set the balanced method against the paper's in a blind task", async ({ page, site }) => {
  await page.goto(`${site.url}#task`);
  await page.getByLabel("Two rerankers").check();
  await page.getByLabel("Open cases").setInputFiles(asFile("cases.json", JSON.stringify(ENGLISH)));
  await page.getByLabel("against").selectOption("WMD, closest");
  await page.getByText("in 1 of 1 case").waitFor();
  assert.equal(await page.locator("#contender-0 :checked").textContent(), "the balanced method");
  assert.doesNotMatch(await page.locator("#contender-0").textContent(), /most likely/);
});

test("the parrot lesson names the parrot, and ends on an apt reply", async ({ page, site }) => {
  await page.goto(`${site.url}#learn-parrot`);
  await page.getByText("Closest: “every time I pedal. super annoying”").waitFor();
  await page.getByText("Rerank’s choice: “ugh, super annoying! might be a loose pedal”").waitFor();
});
