import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { answered, button, press, SCALE, startRating, taskFile } from "./rating.js";
import {
  analyse,
  asFile,
  assertNear,
  CHAT,
  commandLine,
  fixture,
  inBrowser,
  saved,
  scoreOf,
  TOY_FLAGS,
} from "./support.js";

const test = inBrowser();
const WITH_WORKERS = { serviceWorkers: "allow" };
const scratch = mkdtempSync(join(tmpdir(), "entrain-"));
after(() => rmSync(scratch, { recursive: true }));

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test(
  "after one visit the site scores with its server gone",
  async ({ page, site }) => {
    await page.goto(site.url);
    await analyse(page, CHAT);
    await Promise.all([scoreOf(page, 2, "lid_bert"), scoreOf(page, 2, "lid_wmd"), isControlled(page)]);
    await page.getByRole("link", { name: "Project" }).click();
    await button(page, "Fetch the English models").click();
    await page.getByText("Fetched.").waitFor();
    site.close();

    await page.goto(`${site.url}?backend=cpu`);
    const chat = "Cy: lovely weather today\nDi: lovely indeed";
    await analyse(page, chat);
    await page.locator('[data-turn="2"]').getByText("lovely indeed").waitFor();
    for (const measure of ["lid_wmd", "lid_bert"])
      assertNear(await scoreOf(page, 2, measure), commandLine("score -", chat)[1][measure]);
    await page.goto(`${site.url}#learn-parrot`);
    await page.locator(".readings").waitFor();
  },
  WITH_WORKERS,
);

test(
  "a new release replaces the old one whole or not at all, and stored work stays",
  async ({ page, site, context }) => {
    const [folder, files] = [join(scratch, "site"), ["engine/slot.js", "style/base.css"]];
    cpSync("dist", folder, { recursive: true, filter: (path) => path !== "dist/models" });
    site.folders[""] = folder;
    const areNew = (tab) =>
      tab.evaluate(
        (files) => Promise.all(files.map(async (file) => (await (await fetch(file)).text()).includes("/* new */"))),
        files,
      );
    await startRating(page, site.url, taskFile(5));
    await press(page, ["4"]);
    await Promise.all([answered(page, 1), isControlled(page)]);

    // The host has the new list and only one of the new files.
    const stale = readFileSync(join(folder, files[1]));
    for (const file of files) appendFileSync(join(folder, file), "/* new */");
    execFileSync("scripts/seal", [folder]);
    const fresh = readFileSync(join(folder, files[1]));
    writeFileSync(join(folder, files[1]), stale);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    });
    assert.equal(outcome, "redundant");
    assert.deepEqual(await areNew(page), [false, false]);

    writeFileSync(join(folder, files[1]), fresh);
    const second = await context.newPage();
    await second.goto(site.url);
    await button(second, "Update now").waitFor();
    assert.deepEqual(await areNew(second), [false, false]);
    await Promise.all([page.waitForEvent("load"), second.waitForEvent("load"), button(second, "Update now").click()]);
    for (const tab of [page, second]) assert.deepEqual(await areNew(tab), [true, true]);
    await answered(page, 1);
    assert.equal((await page.evaluate(() => caches.keys())).filter((name) => name.startsWith("release")).length, 1);
  },
  WITH_WORKERS,
);

test("the policy stops foreign scripts, and lets the user's own judge and model through", async ({ page, site }) => {
  Object.assign(site, { allowsOtherOrigins: true, allowsViolations: true });
  const asked = [];
  const other = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "access-control-allow-headers": "content-type" });
    const file = /^\/toy-bert\/[\w.]+$/.test(request.url) && readFileSync(`tests/fixtures${request.url}`);
    response.end(file || JSON.stringify({ choices: [{ message: { content: "70" } }] }));
  });
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  other.unref();
  const origin = `http://127.0.0.1:${other.address().port}`;

  await page.goto(site.url);
  await analyse(page, CHAT);
  await scoreOf(page, 2, "lid_bert");
  const refused = await page.evaluate((origin) => {
    const markup = `<script>window.ran = 1</script><script src="${origin}/x.js"></script><img src="${origin}/x.png">`;
    const directives = [];
    return new Promise((resolve) => {
      document.addEventListener(
        "securitypolicyviolation",
        (event) => directives.push(event.effectiveDirective) === 3 && resolve(directives.sort()),
      );
      document.body.append(document.createRange().createContextualFragment(markup));
    });
  }, origin);
  assert.deepEqual([refused, asked], [["img-src", "script-src-elem", "script-src-elem"], []]);

  await page.getByRole("link", { name: "Study" }).click();
  await page.getByText("LLM-Eval").click();
  await page.getByLabel("Endpoint").fill(`${origin}/v1`);
  await page.getByLabel("Judge’s model").fill("tiny");
  await button(page, "Send to the judge").click();
  await page.getByText(/\d turns scored/).waitFor();
  await page.getByRole("link", { name: "Models", exact: true }).click();
  await page.getByLabel("Hugging Face id").fill(`${origin}/toy-bert`);
  await page.keyboard.press("Enter");
  await page.locator(".in-use").getByText("toy-bert").waitFor();
});

test("a host's own models are named in the address, which cannot lead to another origin", async ({ page, site }) => {
  await page.goto(`${site.url}?model=fixtures/toy-bert&vectors=fixtures/parity/vectors.txt`);
  await analyse(page, CHAT);
  const expected = commandLine(`score - ${TOY_FLAGS}`, CHAT)[1];
  for (const measure of ["lid_wmd", "lid_bert"]) assertNear(await scoreOf(page, 2, measure), expected[measure]);
  await page.goto(`${site.url}?vectors=${site.url.replace("127.0.0.1", "localhost")}fixtures/parity/vectors.txt`);
  await page.getByRole("alert").getByText("status 404").waitFor();
});

test("markup in a name, a turn or a task stays text on the page and in every export", async ({ page, site }) => {
  const markup = '=1+1<img src=x class="pwned"><b class=pwned>]]></svg>';
  const blank = await page.context().newPage();
  const assertInert = async (content, type) => {
    const found = await blank.evaluate(
      ([content, type]) =>
        new DOMParser().parseFromString(content, type).querySelectorAll(".pwned, parsererror").length,
      [content.toString(), type],
    );
    assert.equal(found, 0);
  };
  const dialogues = [1, 2, 3].map((rating) => ({
    id: markup + rating,
    condition: markup + (rating % 2),
    rating,
    dialog: [markup, "B", markup, "B"].map((speaker, turn) => ({
      speaker,
      text: `${markup} tea ${"cup ".repeat(turn * rating)}`,
    })),
  }));
  await page.goto(site.url);
  await page.getByLabel("Open a file").setInputFiles(asFile("<b class=pwned>.json", JSON.stringify(dialogues)));
  await page.locator('[data-turn="3"] .who', { hasText: markup }).click();
  await Promise.all([page.locator(".why .flows").waitFor(), page.locator(".why .heat-map").waitFor()]);
  await assertInert(
    await saved(page, page.locator('[data-timeline="lid_wmd"]').getByRole("button", { name: "SVG" })),
    "image/svg+xml",
  );
  assert.doesNotMatch((await saved(page, page.locator(".export button").first())).toString(), /(^|,)"?=/m);

  await page.getByRole("link", { name: "Study" }).click();
  await button(page, "Run the study").click();
  const report = await saved(page, button(page, "report.html"));
  assert.match(report.toString(), /&lt;img src=x/);
  await assertInert(report, "text/html");

  const task = JSON.parse(taskFile(2, [{ ...SCALE, prompt: markup, form: { ...SCALE.form, low: markup } }]));
  Object.assign(task.tasks[0], {
    title: markup,
    instructions: markup,
    dialogues: [{ id: markup, turns: dialogues[0].dialog }],
  });
  await startRating(page, site.url, JSON.stringify(task), markup);
  await press(page, ["3"]);
  await answered(page, 1);
  assert.doesNotMatch((await saved(page, button(page, "CSV"))).toString(), /(^|,)"?=/m);
  const answers = asFile("answers.json", await saved(page, button(page, "Download answers")));
  await page.getByRole("link", { name: "Agreement" }).click();
  await page.getByLabel("Add raters’ files").setInputFiles(answers);
  await page.locator("th:visible", { hasText: markup }).first().waitFor();
  assert.equal(await page.locator(".pwned").count(), 0);
});

test("the packed module runs from a fresh project, under Node and in a browser", async ({ page, site }) => {
  const run = (command, ...args) => execFileSync(command, args, { cwd: scratch, timeout: 200_000 }).toString();
  const archive = execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", scratch])
    .toString()
    .trim();
  writeFileSync(join(scratch, "package.json"), "{}");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
  const use = (name) => `const { Entrain } = await import("${name}");
    const rows = await (await Entrain.create({ onNotice() {} })).score(${JSON.stringify(fixture("study.csv"))});`;
  writeFileSync(join(scratch, "main.mjs"), `${use("entrain")} console.log(JSON.stringify(rows));`);
  const expected = commandLine("score -", fixture("study.csv"));
  assert.deepEqual(JSON.parse(run(process.execPath, "main.mjs")), expected);

  site.folders[""] = scratch;
  writeFileSync(join(scratch, "index.html"), "<!doctype html>");
  await page.goto(site.url);
  assert.deepEqual(
    await page.evaluate(`(async () => { ${use("./node_modules/entrain/dist/entrain.js")} return rows; })()`),
    expected,
  );
});
