// What the viewer fetches beyond the play page, and how tall a review is on a phone.
import { readFileSync } from "node:fs";
import { report } from "./support/figures.mjs";
import { kilobytesSent, visit } from "./support/page.mjs";

const MOST_EXTRA_KB = 200;
const PHONE = { width: 390, height: 664 };
const REVIEWS = readFileSync("tests/fixtures/reviews.txt", "utf8").trim().split("\n");

/** What a new visitor fetches to open a route, engines apart. @param {string} route @returns {Promise<number>} */
function coldKilobytes(route) {
  return visit(async ({ site, open }) => {
    await open(route);
    return kilobytesSent({ ...site, sent: site.sent.filter(({ path }) => !path.includes("/engines/")) });
  });
}

for (const game of ["/connect-four/", "/2048/"]) {
  const link = REVIEWS.find((review) => review.startsWith(game)) ?? "";
  const extra = (await coldKilobytes(link)) - (await coldKilobytes(game));
  report(`a cold viewer beyond ${game}`, `${extra.toFixed(0)} KB`, `${MOST_EXTRA_KB} KB`, extra <= MOST_EXTRA_KB);
}

await visit(
  async ({ page, open }) => {
    /** @type {number[]} */
    const heights = [];
    for (const review of REVIEWS) {
      await page.goto("about:blank");
      await open(review);
      await page.getByRole("list", { name: "Key moments" }).waitFor({ timeout: 120_000 });
      heights.push(await page.evaluate(() => document.documentElement.scrollHeight));
    }
    const screens = Math.max(...heights) / PHONE.height;
    report(`the tallest of ${heights.length} reviews`, `${screens.toFixed(2)} screens`, "2", screens <= 2);
  },
  { viewport: PHONE },
);
