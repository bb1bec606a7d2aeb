import assert from "node:assert/strict";

import { asFile, commandLine, inBrowser, saved } from "./support.js";

const test = inBrowser();
const EXAMPLES = "--examples src/core/languages/en/examples.csv";

async function say(page, text) {
  const count = await page.locator("[data-reply]").count();
  await page.getByLabel("Your turn").fill(text);
  await page.getByLabel("Your turn").press("Enter");
  await page.locator("[data-reply]").nth(count).waitFor();
}

const replies = (scope) =>
  scope.locator("[data-rank] .reply").evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
const texts = (answer) => answer.ranking.map((reply) => reply.text);

test("the examples answer as on the command line, with no model download, and λ moves the choice", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#select`);
  await page.getByRole("button", { name: "English examples" }).click();
  await say(page, "do you have any pets?");
  const expected = (flags) => commandLine(`select - ${EXAMPLES} ${flags}`.trim(), "user: do you have any pets?")[0];
  assert.deepEqual(await replies(page), texts(expected("")));
  assert.equal(await page.getByLabel("Act of the reply").locator(":checked").textContent(), "answer (estimated)");
  for (const lambda of ["0", "1"]) {
    await page.getByLabel("Weight λ").fill(lambda);
    assert.equal(await page.locator("[data-reply]").textContent(), texts(expected(`--lambda ${lambda}`))[0]);
  }
  await page.getByLabel("Act of the reply").selectOption("reaction");
  await page.locator(".chat").getByText("reaction").waitFor();
  assert.deepEqual(await replies(page), texts(expected("--act reaction")));
  assert.deepEqual(
    site.requests.filter((path) => path.startsWith("models/")),
    [],
  );

  const first = await replies(page);
  await say(page, "<b>bye</b>");
  await page.locator(".chat").getByText("<b>bye</b>").waitFor();
  await page.locator(".chat button").first().click();
  assert.deepEqual(await replies(page), first);
  assert.equal(await page.locator('[data-chart="ratios"] [data-point]').count(), 20);
  const svg = await saved(page, page.locator('[data-chart="lambdas"]').getByRole("button", { name: "SVG" }));
  assert.ok(["greeting", "question", "answer", "examples:#"].every((part) => svg.includes(part)));
  const png = await saved(page, page.locator('[data-chart="lambdas"]').getByRole("button", { name: "PNG" }));
  assert.equal(png.subarray(1, 4).toString(), "PNG");
});

test("a fitted model is saved and opened again, own replies are ranked, and a bad corpus loses nothing", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#select`);
  await page.getByLabel("Word vectors", { exact: true }).check();
  await page.getByRole("button", { name: "Japanese examples" }).click();
  const model = await saved(page, page.getByRole("button", { name: "Save the fitted model" }));
  await page.getByRole("button", { name: "English examples" }).click();
  await page.getByPlaceholder("any pets").waitFor();
  await page.getByLabel("Open examples").setInputFiles(asFile("model.json", model));
  await page.getByPlaceholder("好きな食べ物").waitFor();
  await say(page, "好きな食べ物は何？");
  const flags = "--examples src/core/languages/ja/examples.csv --cosine vectors";
  assert.deepEqual(await replies(page), texts(commandLine(`select - ${flags}`, "user: 好きな食べ物は何？")[0]));

  await page.getByLabel("Open examples").setInputFiles(asFile("one.txt", "A: hi\nB: yo"));
  await page.getByRole("alert").getByText("two dialogues or more").waitFor();
  await page.getByLabel("Your own replies").fill("- はい、そうです。\n- カレーだよ！");
  await page.getByRole("button", { name: "Rank by Entr" }).click();
  await page.locator('[data-own-replies] [data-rank="2"]').waitFor();
  assert.deepEqual((await replies(page.locator("[data-own-replies]"))).sort(), ["はい、そうです。", "カレーだよ！"]);
});

test(
  "on a phone λ is beside its reply, and the chat outlasts a reload",
  async ({ page, site }) => {
    await page.goto(`${site.url}#select`);
    await page.getByRole("button", { name: "English examples" }).click();
    await say(page, "do you have any pets?");
    await page.getByLabel("Weight λ").fill("0");
    const reply = await page.locator("[data-reply]").boundingBox();
    const slider = await page.getByLabel("Weight λ").boundingBox();
    assert.ok(Math.abs(slider.y - reply.y) < 300, `${slider.y - reply.y} px apart`);

    const before = await replies(page);
    await page.getByLabel("Your turn").fill("half a sent");
    await page.waitForTimeout(500);
    await page.reload();
    await page.locator("[data-reply]").waitFor();
    assert.deepEqual([await replies(page), await page.getByLabel("Your turn").inputValue()], [before, "half a sent"]);
  },
  { viewport: { width: 360, height: 740 } },
);
