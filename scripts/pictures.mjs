// Redraws the icons and the link preview. Usage: DIST=dist node scripts/pictures.mjs
import { readFileSync } from "node:fs";
import { visit } from "./benchmarks/support/page.mjs";

await visit(async ({ page, open }) => {
  /** @param {string} path @param {number} width @param {number} height @param {string} body @returns {Promise<void>} */
  const draw = async (path, width, height, body) => {
    await page.goto("about:blank");
    await page.setViewportSize({ width, height });
    await page.setContent(
      `<body style="margin:0;height:100vh;display:flex;justify-content:center;align-items:center;background:#7b4f2c">${body}`,
    );
    await page.screenshot({ path });
  };

  await page.setViewportSize({ width: 1200, height: 630 });
  await open("/");
  await page.screenshot({ path: "public/preview.png" });

  // The margin keeps the drawing inside a maskable icon's safe circle.
  const icon = readFileSync("public/icon.svg", "utf8").replace("<svg", '<svg width="86%"');
  for (const size of [192, 512]) await draw(`public/icon-${size}.png`, size, size, icon);
});
