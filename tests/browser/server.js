// A plain static server for dist/ under a sub-path, with no special headers. Tests can change single answers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";

const BASE = "/class/2a/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** @typedef {Buffer | string | null} Content */
/** @typedef {(content: Content, response: import("node:http").ServerResponse) => Content | Promise<Content>} Change */

export async function serve() {
  const site = {
    url: "",
    close: () => {},
    /** @type {string[]} The paths asked for, below the base. */
    requests: [],
    /** @type {Record<string, Change[]>} By path: functions from the real content to the answer, used up one a request. */
    changes: {},
    /** @type {Record<string, string>} The folder that stands behind each first part of a path. */
    folders: { "": "dist", fixtures: "tests/fixtures" },
    /** Runs in each worker before the worker's own code. */
    workerPrelude: "",
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = decodeURIComponent(pathname.slice(BASE.length)) || "index.html";
    site.requests.push(path);
    const [first, ...rest] = path.split("/");
    const file = first in site.folders ? resolve(site.folders[first], ...rest) : resolve(site.folders[""], path);
    /** @type {Content} */
    let content = pathname.startsWith(BASE) ? await readFile(file).catch(() => null) : null;
    if (path === "engine/worker.js" && site.workerPrelude) content = `{${site.workerPrelude}}\n${content}`;
    const change = site.changes[path]?.shift();
    if (change) content = await change(content, response);
    if (content === null) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${BASE}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
