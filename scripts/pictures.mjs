// Redraws the icons, the link preview and the docs' screenshots. Usage: DIST=dist node scripts/pictures.mjs
import { readFileSync } from "node:fs";
import { visit } from "./benchmarks/support/page.mjs";

await visit(async ({ page, open }) => {
  /** @param {string} path @param {number} width @param {number} height @param {string} body @returns {Promise<void>} */
  const draw = async (path, width, height, body) => {
    await page.goto("about:blank");
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<body style="margin:0;height:100vh;display:flex;justify-content:center;align-items:center;gap:16px;background:#7b4f2c">${body}`,
    );
    await page.screenshot({ path });
  };

  let phones = "";
  for (const [route, colorScheme, keys, ready] of /** @type {const} */ ([
    ["/connect-four/", "light", "44533567435", ".mark.last"],
    ["/2048/#seed=5", "dark", "asasasad".repeat(22), ".piece"],
    ["/connect-four/review/#moves=445335674356423227", "light", "", ".lead section"],
  ])) {
    await page.emulateMedia({ colorScheme });
    await open(route);
    await page.keyboard.type(keys);
    await page.locator(ready).first().waitFor();
    await page.locator("progress").waitFor({ state: "detached" });
    await page.waitForTimeout(1500);
    phones += `<img style="border-radius:18px" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
  }
  await draw("docs/screenshot.png", 1234, 876, phones);

  await page.setViewportSize({ width: 1200, height: 630 });
  await page.evaluate(() => document.body.replaceChildren());
  await open("/");
  await page.evaluate(() => localStorage.clear());
  await open("/");
  await page.screenshot({ path: "public/preview.png" });

  // The margin keeps the drawing inside a maskable icon's safe circle.
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg width="86%"');
  for (const size of [192, 512]) await draw(`public/icon-${size}.png`, size, size, icon);
});
