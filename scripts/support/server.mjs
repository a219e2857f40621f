// Serves a built site on loopback as GitHub Pages would: under its base path, with no rewrites.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** Only these are compressed. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Answer
 * @property {string} path What was asked for.
 * @property {number} status
 * @property {Record<string, string>} headers
 * @property {Buffer} body Before it is compressed.
 * @property {"cut" | "stall"} [fault] What happens once half of the body has been sent.
 */

/**
 * @typedef {object} Site
 * @property {string} url With no trailing slash.
 * @property {string} folder Change it to deploy another build.
 * @property {{ path: string, bytes: number }[]} sent Every response so far, as it went over the wire.
 * @property {(path: string, body: Buffer) => Buffer | null | Promise<Buffer>} tamper Null drops the connection.
 * @property {(answer: Answer) => Answer} host Changes each answer, as another host or a bad network would.
 * @property {() => Promise<void>} close
 */

/** By the hash of what they hold. @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {Buffer} body @returns {Buffer} */
function gzipped(body) {
  const key = createHash("sha1").update(body).digest("hex");
  const known = compressed.get(key) ?? gzipSync(body, { level: 9 });
  compressed.set(key, known);
  return known;
}

/** @param {string} folder @param {string} base @param {URL} url @returns {Answer} */
function look(folder, base, { pathname: path, search }) {
  let file = path.startsWith(base) ? join(folder, normalize(`/${path.slice(base.length)}`)) : "";
  if (existsSync(file) && statSync(file).isDirectory()) {
    if (!path.endsWith("/"))
      return { path, status: 301, headers: { location: `${path}/${search}` }, body: Buffer.of() };
    file = join(file, "index.html");
  }
  const status = existsSync(file) ? 200 : 404;
  if (status === 404) file = join(folder, "404.html");
  const type = TYPES[extname(file)];
  const headers = {
    "content-type": type ?? (file.endsWith(".png") ? "image/png" : "application/octet-stream"),
    "cache-control": "max-age=600",
    ...(type ? { "content-encoding": "gzip" } : {}),
  };
  return { path, status, headers, body: existsSync(file) ? readFileSync(file) : Buffer.of() };
}

/** @param {string} folder @returns {Promise<Site>} */
export async function serve(folder) {
  const base = readFileSync(join(folder, "index.html"), "utf8").match(/data-base="([^"]*)"/)?.[1] ?? "";
  const server = createServer(async (request, response) => {
    const answer = site.host(look(site.folder, base, new URL(request.url ?? "/", "http://localhost")));
    const { path, status, headers, fault } = answer;
    const body = await site.tamper(path, headers["content-encoding"] ? gzipped(answer.body) : answer.body);
    if (!body) return response.destroy();
    site.sent.push({ path, bytes: body.length });
    response.writeHead(status, { ...headers, "content-length": body.length });
    if (!fault) return response.end(body);
    return response.write(body.subarray(0, body.length / 2), () => fault === "cut" && response.destroy());
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    folder,
    sent: [],
    tamper: (_, body) => body,
    host: (answer) => answer,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
