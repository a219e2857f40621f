// A real broker on loopback, behind a line that can be cut, for the tests and benchmarks of live play.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";

/** @typedef {import("node:net").Server} Server */
/** @typedef {import("node:net").Socket} Socket */
/** @typedef {{ port: number, pid: number, stop: () => Promise<void> }} Broker */

/** @param {Server} server @returns {Promise<number>} */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** @param {number} port @returns {Promise<boolean>} */
function answers(port) {
  const socket = connect(port, "127.0.0.1");
  const connected = once(socket, "connect").then(
    () => true,
    () => false,
  );
  return connected.finally(() => socket.destroy());
}

/** Runs `scripts/relay` on a free port. @param {string[]} options @returns {Promise<Broker>} */
export async function startBroker(...options) {
  const placeholder = createServer();
  const port = await listen(placeholder);
  await once(placeholder.close(), "close");
  const child = spawn("scripts/relay", ["--port", `${port}`, ...options], { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const ended = once(child, "exit");
  while (!(await answers(port))) {
    if (child.exitCode !== null) throw new Error(`scripts/relay ended: ${log}`);
    await pause(20);
  }
  const stop = async () => {
    child.kill();
    await ended;
  };
  return { port, pid: child.pid ?? 0, stop };
}

/** One address for a broker that may be restarted, or cut off. */
export class Line {
  /** @type {Set<Socket>} */
  #sockets = new Set();
  #isCut = false;
  #server = createServer({ noDelay: true }, (socket) => this.#forward(socket));
  url = "";
  /** How many connections pages have tried. */
  calls = 0;

  /** @param {() => number | undefined} port The broker's at the time of each connection, if it is running. */
  constructor(port) {
    this.port = port;
  }

  async open() {
    this.url = `ws://127.0.0.1:${await listen(this.#server)}`;
    return this;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }

  async close() {
    this.cut();
    await once(this.#server.close(), "close");
  }

  /** @param {Socket} page */
  #forward(page) {
    this.calls++;
    const port = this.port();
    if (this.#isCut || !port) return void page.destroy();
    const broker = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [page, broker],
      [broker, page],
    ]) {
      this.#sockets.add(from);
      from.pipe(to);
      from.on("error", () => {});
      from.on("close", () => {
        this.#sockets.delete(from);
        to.destroy();
      });
    }
  }
}

/** The address and the policy's source, as the build writes them. @param {string} url @returns {[string, string]} */
function asBuilt(url) {
  const [, scheme, login, place] = url.match(/^(wss?:\/\/)(?:(.*)@)?(.*)$/) ?? [];
  if (!place) return ["", ""];
  const encode = (/** @type {string} */ text) =>
    encodeURIComponent(/%[0-9a-f]{2}/i.test(text) ? decodeURIComponent(text) : text);
  const [user, ...password] = login?.split(":") ?? [];
  const encoded = login ? `${encode(user)}${password.length ? `:${encode(password.join(":"))}` : ""}@` : "";
  return [scheme + encoded + place.replaceAll("&", "&amp;"), scheme + place.split(/[/?]/)[0]];
}

/**
 * Serves the pages as a build with `FOURFOLD_RELAY=url` has them, so that one build does for any port.
 * @param {import("./server.mjs").Site} site @param {string} url
 */
export function useRelay(site, url) {
  const [address, source] = asBuilt(url);
  site.tamper = (path, body) => {
    if (!path.endsWith("/") && !path.endsWith(".html")) return body;
    const page = gunzipSync(body).toString();
    const named = page.replace(/(?<=<meta name="relay" content=")[^"]*/, address);
    return gzipSync(named.replace(/connect-src 'self'[^;]*/, `connect-src 'self' ${source}`));
  };
}
