// What the site costs in bytes and in memory, and how the command line grows with its input.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { asInput, entrain } from "../quality/entrain.js";
import { clocked, freshTexts, inChromium, inTurns, short } from "./support.js";

/** @import { Session } from "./support.js" */

const LANGUAGES = /** @type {const} */ (["en", "ja"]);
const RUNS = 20;

/** @param {Session} session */
function megabytesFetched({ site }) {
  const files = [...new Set(site.requests)].map((path) => `dist/${path}`).filter((file) => existsSync(file));
  return short(files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6);
}

export async function download() {
  for (const language of LANGUAGES) {
    await inChromium(async (session) => {
      const { page, site } = session;
      const scored = page.locator('[data-turn="2"] [data-measure="lid_bert"][data-score]');
      await page.goto(`${site.url}?backend=cpu&lang=${language}`);
      await scored.waitFor();
      const first = megabytesFetched(session);
      await page.locator("#samples").selectOption({ index: 2 });
      await scored.waitFor();
      await page.locator('[data-turn="2"] [data-measure="lid_wmd"][data-score]').waitFor();
      console.log(
        `${language}, gzipped: the first screen ${first} MB, with every model ${megabytesFetched(session)} MB`,
      );
    });
  }
}

/**
 * The tab's whole process, with its workers and the browser's own code.
 * @param {Session} session
 */
async function residentMegabytes({ browser }) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  return Math.round(
    Math.max(...execFileSync("ps", ["-o", "rss=", "-p", ids.join()]).toString().trim().split(/\s+/).map(Number)) / 1e3,
  );
}

export async function memory() {
  for (const language of LANGUAGES) {
    await inChromium(async (session) => {
      const sizes = [await residentMegabytes(session)];
      while (sizes.length <= RUNS) {
        const dialogue = JSON.stringify(inTurns(freshTexts(200, language)));
        await session.call("module", "score", dialogue, { measures: ["sim_vec", "sim_wmd", "sim_bert"] });
        sizes.push(await residentMegabytes(session));
      }
      console.log(`${language}, MB in the blank tab and after each run of 200 turns: ${sizes.join(" ")}`);
    });
  }
}

export function growth() {
  /** @type {(dialogues: number, turns: number, joined: number) => string} */
  const input = (dialogues, turns, joined) =>
    asInput(
      Array.from({ length: dialogues }, () =>
        inTurns(Array.from({ length: turns }, () => freshTexts(joined).join(" "))),
      ),
    );
  const shapes = {
    usual: [20, 20, 1],
    "10 × dialogues": [200, 20, 1],
    "10 × turns": [20, 200, 1],
    "10 × words": [20, 20, 10],
  };
  for (const measures of ["sim_vec,lid_wmd,lid_bert", "sim_wmd,sim_bert"]) {
    const times = Object.entries(shapes).map(([name, [dialogues, turns, joined]]) => {
      const text = input(dialogues, turns, joined);
      return `${name} ${short(clocked(() => entrain(["score", "-", "--measures", measures], text)) / 1e3)} s`;
    });
    console.log(`${measures}: ${times.join(", ")}`);
  }
}
