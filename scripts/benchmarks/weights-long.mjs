// What each part of the code adds to a play page's first download. It needs a second build, with names.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report } from "./support/figures.mjs";
import { kilobytesSent, visit } from "./support/page.mjs";

const NAMED = "work/named-site";

/** A function belongs to the first part whose pattern is in its name. @type {[string, RegExp][]} */
const PARTS = [
  ["The engine's client", /fourfold_play(\d+|\.\.)engine|platform(\d+|\.\.)worker|fourfold_common|serde_core|postcard/],
  ["Saves", /fourfold_saves|miniserde|zmij|platform(\d+|\.\.)(database|storage|news)/],
  ["The game and its controller", /fourfold_(twenty48|connect_four|core|play)/],
  ["The play page and the board", /app(\d+|\.\.)(play|boards)/],
  ["The frame, sheets, notices and input", /3app|app\.\.|fourfold_/],
  ["Leptos and its router", /leptos|tachys|reactive_graph|hashbrown|indexmap|slotmap/],
  ["Rust's library and the browser's bindings", /./],
];

/** Reads a wasm file's numbers and byte strings in turn. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const length = this.bytes.findIndex((byte) => byte < 128) + 1;
    return [...this.take(length)].reduceRight((sum, byte) => sum * 128 + (byte % 128), 0);
  }

  /** @param {number} length @returns {Buffer} */
  take(length) {
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  /** @returns {Buffer} Bytes that come after their length. */
  sized() {
    return this.take(this.number());
  }

  /** @returns {Map<number, Reader>} The sections that are left, by their ids. */
  sections() {
    const sections = new Map();
    while (this.bytes.length > 0) sections.set(this.number(), new Reader(this.sized()));
    return sections;
  }

  /** @template T @param {() => T} read @returns {T[]} */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }
}

/** @param {Buffer} wasm @returns {{ name: string, body: Buffer }[]} */
function functions(wasm) {
  const [HEADER_BYTES, CODE, FUNCTION_NAMES] = [8, 10, 1];
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(new Uint8Array(wasm)), "name");
  const code = new Reader(wasm.subarray(HEADER_BYTES)).sections().get(CODE);
  const names = new Reader(Buffer.from(nameSection)).sections().get(FUNCTION_NAMES);
  if (!(code && names)) throw new Error("a file has no code, or no names");
  const bodies = code.list(() => code.sized());
  // The imports' names come first.
  const own = names.list(() => String([names.number(), names.sized()])).slice(-bodies.length);
  return bodies.map((body, index) => ({ name: own[index], body }));
}

/** @param {string} route @param {string} [folder] */
function download(route, folder) {
  /** @param {import("./support/page.mjs").Visit} visit */
  const measure = ({ site, open }) => open(route).then(() => ({ sent: [...site.sent], total: kilobytesSent(site) }));
  return visit(measure, {}, folder);
}

execFileSync("scripts/build", ["--public-url", "/repo/", "--dist", NAMED], {
  env: { ...process.env, FOURFOLD_KEEP_NAMES: "1" },
  stdio: "ignore",
});

for (const route of ["/2048/", "/connect-four/"]) {
  const { sent, total } = await download(route);
  /** @param {RegExp} pattern */
  const kilobytes = (pattern) =>
    sent.reduce((sum, { path, bytes }) => sum + (pattern.test(path) ? bytes / 1000 : 0), 0);
  const files = (await download(route, NAMED)).sent.filter(({ path }) => path.endsWith(".wasm"));
  const all = files.flatMap(({ path }) => functions(readFileSync(path.replace("/repo", NAMED))));
  const sizes = PARTS.map((part) => {
    const own = all.filter(({ name }) => PARTS.find(([, pattern]) => pattern.test(name)) === part);
    return gzipSync(Buffer.concat(own.map(({ body }) => body))).length;
  });
  // The real wasm's size, data included, is shared out by what each part's code comes to.
  const scale = kilobytes(/\.wasm$/) / sizes.reduce((sum, size) => sum + size);
  /** @type {[string, number][]} */
  const rows = [
    ["HTML, with the styles and the boot scripts", kilobytes(/\/$/)],
    ["JavaScript", kilobytes(/\.js$/)],
    ["Words", kilobytes(/\.txt$/)],
  ];
  for (const [index, [part]] of PARTS.entries()) rows.splice(3, 0, [part, sizes[index] * scale]);
  for (const [part, size] of [...rows, ["In all", total]]) report(`${route} ${part}`, `${Number(size).toFixed(0)} KB`);
}
