// Lighthouse's mobile scores for each route: the middle one of $RUNS runs, or one.
import { createServer } from "node:net";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { report } from "./support/figures.mjs";

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

const RUNS = Number(process.env.RUNS ?? 1);
const port = await freePort();
const site = await serve(process.env.DIST ?? "dist");
const browser = await chromium.launch({
  ...launchOptions,
  args: [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`],
});
const [drops, slides] = ["#moves=4455667", "#seed=7&moves=LDRDLDRD"];
const routes = [
  ...["", "connect-four/", "2048/", "2048/daily/", "games/", "practice/", "learn/", "connect-four/puzzle/"],
  ...["drills/", "analysis/", `replay/${drops}`, `review/${drops}`].map((page) => `connect-four/${page}`),
  ...["drills/", "analysis/", `replay/${slides}`, `review/${slides}`].map((page) => `2048/${page}`),
].map((route) => `/${route}`);
for (const route of routes) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const result = (await lighthouse(site.url + route, { port, logLevel: "error" }))?.lhr;
    if (!result) throw new Error(`Lighthouse gave no result for ${route}`);
    runs.push(result);
  }
  const result = runs.sort(
    (one, other) => Number(one.categories.performance.score) - Number(other.categories.performance.score),
  )[RUNS >> 1];
  const scores = Object.values(result.categories).map(({ score }) => Math.round((score ?? 0) * 100));
  const shift = result.audits["cumulative-layout-shift"].numericValue?.toFixed(3);
  const isMet = scores[0] >= 90 && scores.slice(1, 4).every((score) => score === 100) && Number(shift) === 0;
  report(`Lighthouse, ${route}`, `${scores.join(" ")}, shift ${shift}`, "90 100 100 100, shift 0", isMet);
  for (const { id, weight } of Object.values(result.categories).flatMap(({ auditRefs }) => auditRefs)) {
    const { score, displayValue = "" } = result.audits[id];
    if (weight > 0 && score !== null && score < 0.9) console.log(`  ${id} ${displayValue}`);
  }
}
await browser.close();
await site.close();
