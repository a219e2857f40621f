// What a new visitor fetches, gzipped, as the server counts it.
import { report } from "./support/figures.mjs";
import { visit } from "./support/page.mjs";

/** @param {import("./support/page.mjs").Site} site @returns {string} */
const kilobytes = (site) => `${(site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000).toFixed(0)} KB`;

for (const route of ["/connect-four/", "/2048/", "/"]) {
  await visit(async ({ site, open }) => {
    await open(route);
    report(`fetched before the first move, ${route}`, kilobytes(site), "300 KB; 200 KB for the games alone");
  });
}

await visit(
  async ({ page, site, open }) => {
    await open("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    report("the whole site, kept for offline use in the background", kilobytes(site));
  },
  { serviceWorkers: "allow" },
);
