// What a new visitor fetches, gzipped, as the server counts it. With --check, missing the target is a failure.
import { report } from "./support/figures.mjs";
import { kilobytesSent, visit } from "./support/page.mjs";

const TARGET_KB = 240;
const isCheck = process.argv.includes("--check");

for (const route of ["/connect-four/", "/2048/", "/"]) {
  await visit(async ({ site, open }) => {
    await open(route);
    const sent = kilobytesSent(site);
    report(`fetched before the first move, ${route}`, `${sent.toFixed(1)} KB`, `${TARGET_KB} KB`, sent <= TARGET_KB);
    if (sent <= TARGET_KB) return;
    for (const { path, bytes } of site.sent) console.log(`  ${(bytes / 1000).toFixed(1)} KB ${path}`);
    if (isCheck) process.exitCode = 1;
  });
}

await visit(
  async ({ page, site, open }) => {
    await open("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    report("with the offline copy, made in the background", `${kilobytesSent(site).toFixed(0)} KB`);
  },
  { serviceWorkers: "allow" },
);
