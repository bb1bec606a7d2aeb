import assert from "node:assert/strict";
import { createServer } from "node:http";

import { button } from "./rating.js";
import { asFile, commandLine, fixture, inBrowser, saved } from "./support.js";

const test = inBrowser();
const PROVIDERS = JSON.parse(fixture("providers.json"));
const CORPUS = "dialogue,speaker,text\n1,U,one\n1,B,two\n2,U,three\n2,B,four";
const BROWSER_HEADER = "anthropic-dangerous-direct-browser-access";
const says = (content) => ({ status: 200, body: { choices: [{ message: { content } }] } });

/** A judge at another origin that gives these responses in turn. A response may be a promise. */
async function provider(session, responses, { allowsPages = true, needsHeader = false } = {}) {
  const judge = { url: "", asked: 0, close: () => {} };
  const server = createServer(async (request, response) => {
    const asksFor = request.headers["access-control-request-headers"] ?? "";
    const hasHeader = asksFor.includes(BROWSER_HEADER) || BROWSER_HEADER in request.headers;
    if (allowsPages && hasHeader === needsHeader) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("access-control-allow-headers", asksFor);
      response.setHeader("access-control-expose-headers", "retry-after");
    }
    if (request.method !== "POST") return response.end();
    const { status, headers, body } = await responses[judge.asked++];
    response.writeHead(status, headers).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  judge.url = `http://127.0.0.1:${server.address().port}/v1`;
  judge.close = () => server.close().closeAllConnections();
  session.site.allowsOtherOrigins = true;
  session.context.on("close", judge.close);
  return judge;
}

async function openJudge({ page, site }) {
  await page.goto(`${site.url}#study`);
  await page.getByLabel("Open a file").setInputFiles(asFile("study.csv", CORPUS));
  await page.getByText("LLM-Eval").click();
}

async function send(page, { url }, model = "tiny", key = "sk-secret") {
  await page.getByLabel("Endpoint").fill(url);
  await page.getByLabel("Judge’s model").fill(model);
  await page.getByLabel("Key", { exact: true }).fill(key);
  await button(page, "Send to the judge").click();
}

async function savedScores(page) {
  const table = await saved(page, button(page, "Save with the reasons (CSV)"));
  return commandLine("score - --measures ngram_1", table).map((row) => row.base ?? null);
}

test("each provider answers across origins, and the cause of a failure is named", async (session) => {
  const { page } = session;
  await openJudge(session);
  for (const [name, responses] of Object.entries(PROVIDERS)) {
    const script = [responses.limit, responses.score, responses.model];
    const judge = await provider(session, script, { needsHeader: name === "anthropic" });
    await send(page, judge, name, name === "anthropic" ? "sk-ant-secret" : "sk-secret");
    await page.getByRole("alert").getByText("no such model").waitFor();
    assert.equal(judge.asked, 3);
    assert.deepEqual(await savedScores(page), [0.72, null, null, null]);
  }
  const closed = await provider(session, [], { allowsPages: false });
  await send(page, closed);
  await page.getByRole("alert").getByText("OLLAMA_ORIGINS").waitFor();
  closed.close();
  await send(page, closed);
  await page.getByRole("alert").getByText("the server cannot be reached").waitFor();
});

test("Cancel is at once, and every answer stays usable: late ones, words, and another speaker's", async (session) => {
  const { page } = session;
  let answerLate;
  const late = new Promise((resolve) => (answerLate = resolve));
  const longWait = { ...PROVIDERS.anthropic.limit, headers: { "retry-after": "250" } };
  const judge = await provider(session, [says("10"), late, longWait, PROVIDERS.openai.refusal, says("40")]);
  await openJudge(session);
  await page.getByLabel("Judged speaker").selectOption("U");
  await send(page, judge);
  await page.getByText("1 turn scored").waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("alert").getByText("Cancelled").waitFor();
  answerLate(says("30"));
  await page.getByText("2 turns scored").waitFor();

  await page.getByLabel("Judged speaker").selectOption("B");
  await send(page, judge);
  await page.getByText(/Going on in 2\d\d s/).waitFor();
  await button(page, "Cancel").click();
  await send(page, judge);
  await page.getByText("3 turns scored, 1 without").waitFor();
  await page.getByText("I cannot help with that.").waitFor();
  assert.deepEqual(await savedScores(page), [0.1, null, 0.3, 0.4]);

  await page.reload();
  await page.getByText("LLM-Eval").click();
  await page.getByText("3 turns scored, 1 without").waitFor();
  await send(page, judge);
  await page.locator("button:enabled", { hasText: "Send to the judge" }).waitFor();
  assert.equal(judge.asked, 5);
});
