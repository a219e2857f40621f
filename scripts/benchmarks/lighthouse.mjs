// Lighthouse's mobile scores for each route: the middle one of three runs.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { report } from "./support/figures.mjs";

const port = 9333;
const site = await serve(process.env.DIST ?? "dist");
const browser = await chromium.launch({
  ...launchOptions,
  args: [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`],
});
const [drops, slides] = ["#moves=4455667", "#seed=7&moves=LDRDLDRD"];
const routes = [
  ...["", "connect-four/", "2048/", "2048/daily/", "games/", "practice/", "connect-four/puzzle/"],
  ...["drills/", `replay/${drops}`, `review/${drops}`].map((page) => `connect-four/${page}`),
  ...["drills/", `replay/${slides}`, `review/${slides}`].map((page) => `2048/${page}`),
].map((route) => `/${route}`);
for (const route of routes) {
  const runs = [];
  for (let run = 0; run < 3; run++) {
    const result = (await lighthouse(site.url + route, { port, logLevel: "error" }))?.lhr;
    if (!result) throw new Error(`Lighthouse gave no result for ${route}`);
    runs.push(result);
  }
  const [, result] = runs.sort(
    (one, other) => Number(one.categories.performance.score) - Number(other.categories.performance.score),
  );
  const scores = Object.values(result.categories).map(({ score }) => Math.round((score ?? 0) * 100));
  const shift = result.audits["cumulative-layout-shift"].numericValue?.toFixed(3);
  report(`Lighthouse, ${route}`, `${scores.join(" ")}, shift ${shift}`, "95 100 100 100, shift 0");
  for (const { id, weight } of Object.values(result.categories).flatMap(({ auditRefs }) => auditRefs)) {
    const { score, displayValue = "" } = result.audits[id];
    if (weight > 0 && score !== null && score < 0.9) console.log(`  ${id} ${displayValue}`);
  }
}
await browser.close();
await site.close();
