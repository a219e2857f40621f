// Serves a built site on loopback as GitHub Pages would: under its base path, with no rewrites.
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
 * @typedef {object} Site
 * @property {string} url With no trailing slash.
 * @property {string} folder Change it to deploy another build.
 * @property {{ path: string, bytes: number }[]} sent Every response so far, as it went over the wire.
 * @property {(path: string, body: Buffer) => Buffer | null | Promise<Buffer>} tamper Null drops the connection.
 * @property {() => Promise<void>} close
 */

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {string} file @returns {Buffer} */
function gzipped(file) {
  const key = `${file}:${statSync(file).mtimeMs}`;
  const body = compressed.get(key) ?? gzipSync(readFileSync(file), { level: 9 });
  compressed.set(key, body);
  return body;
}

/** @param {string} folder @returns {Promise<Site>} */
export async function serve(folder) {
  const base = readFileSync(join(folder, "index.html"), "utf8").match(/data-base="([^"]*)"/)?.[1] ?? "";
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    let file = pathname.startsWith(base) ? join(site.folder, normalize(`/${pathname.slice(base.length)}`)) : "";
    if (existsSync(file) && statSync(file).isDirectory()) {
      if (!pathname.endsWith("/")) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
      file = join(file, "index.html");
    }
    const status = existsSync(file) ? 200 : 404;
    if (status === 404) file = join(site.folder, "404.html");
    const type = TYPES[extname(file)];
    const body = await site.tamper(pathname, type ? gzipped(file) : readFileSync(file));
    if (!body) return response.destroy();
    site.sent.push({ path: pathname, bytes: body.length });
    response.writeHead(status, {
      "content-type": type ?? (file.endsWith(".png") ? "image/png" : "application/octet-stream"),
      "content-length": body.length,
      "cache-control": "max-age=600",
      ...(type ? { "content-encoding": "gzip" } : {}),
    });
    return response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${base}`,
    folder,
    sent: [],
    tamper: (_, body) => body,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}
