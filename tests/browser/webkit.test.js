// Safari's engine, as Debian's webkit2gtk-driver and xvfb packages have it. Without them the test is skipped.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { taskFile } from "./rating.js";
import { serve } from "./server.js";
import { assertNear, commandLine } from "./support.js";

const skip = spawnSync("sh", ["-c", "command -v WebKitWebDriver && command -v xvfb-run"]).status !== 0;
const PATIENCE_MILLISECONDS = 120_000;

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Gives a function that sends a WebDriver command to a new browser. */
async function openBrowser(t) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  };
  while (!(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null))) await pause(200, null, t);
  const timeouts = { implicit: PATIENCE_MILLISECONDS };
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts } } });
  return (command, body = {}) => send(`/session/${sessionId}/${command}`, body);
}

test("WebKit scores both languages, and keeps a rater's answers", { skip, timeout: 400_000 }, async (t) => {
  const site = await serve();
  t.after(site.close);
  const send = await openBrowser(t);
  const find = (selector) => send("element", { using: "css selector", value: selector });
  const inPage = (script, ...args) => send("execute/sync", { script, args });
  const act = async (selector, command, body) =>
    send(`element/${Object.values(await find(selector))[0]}/${command}`, body);
  const scoreOf = async (measure) => {
    const cell = await find(`main:not(:has([data-example])) [data-turn="2"] [data-measure="${measure}"][data-score]`);
    return Number(await inPage("return arguments[0].dataset.score", cell));
  };

  await send("url", { url: `${site.url}?lang=en` });
  await find("[data-example]");
  for (const [chat, reply] of [
    ["Ann: my bike has a flat tyre!\nBo: oh no, a flat tyre!", "oh no"],
    ["春：自転車がパンクしたよ\n澪：パンクしたの？", "したの"],
  ]) {
    const paste = `arguments[0].value = arguments[1];
      arguments[0].dispatchEvent(new InputEvent("input", { bubbles: true }));`;
    await inPage(paste, await find("#dialogue"), chat);
    await act(".input button.primary", "click");
    await send("element", { using: "xpath", value: `//*[@data-turn="2"][contains(., "${reply}")]` });
    const expected = commandLine("score -", chat)[1];
    for (const measure of ["sim_vec", "lid_wmd", "lid_bert"]) assertNear(await scoreOf(measure), expected[measure]);
    await find("[data-pattern]");
    await send("refresh");
    assertNear(await scoreOf("lid_bert"), expected.lid_bert);
  }

  site.changes["task.json"] = Array(2).fill(() => taskFile(3));
  await send("url", { url: `${site.url}?lang=en&task=task.json` });
  await act(".sitting input", "value", { text: "Ann" });
  await act(".sitting button.primary", "click");
  await act("#asked", "value", { text: "4" });
  await find('[data-answered="1"]');
  await act(".options button:nth-child(2)", "click");
  await find('[data-answered="2"]');
  await send("refresh");
  await find('[data-answered="2"][data-position="2"]');
});
