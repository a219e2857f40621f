// Whether DOM nodes, listeners and memory level off over 50,000 moves and 500 route changes.
import { report } from "./support/figures.mjs";
import { headerLink, slide, visit } from "./support/page.mjs";

await visit(async ({ page, open }) => {
  await open("/2048/#seed=2&size=6");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  for (let round = 1; round <= 5; round++) {
    // Drawing every animation would take most of the time, so only some moves have them all.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await slide(page, 9000);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await slide(page, 1000);
    await page.getByRole("button", { name: "New game" }).click();
    for (let change = 0; change < 100; change++) {
      const [name, shows] = [
        ["Connect Four", ".board.discs"],
        ["Fourfold", ".home"],
        ["Past games", ".past"],
        ["2048", ".board.tiles"],
      ][change % 4];
      await headerLink(page, name).dispatchEvent("click");
      await page.locator(shows).waitFor();
    }
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const metrics = Object.fromEntries(
      (await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]),
    );
    const wasmBytes = await page.evaluate(async () => {
      const app = await import(document.querySelector('meta[name="app-script"]')?.getAttribute("content") ?? "");
      return (await app.default()).memory.buffer.byteLength;
    });
    const memory = `heap ${(metrics.JSHeapUsedSize / 1e6).toFixed(1)} MB, wasm ${(wasmBytes / 1e6).toFixed(1)} MB`;
    report(
      `after ${round * 10_000} moves and ${round * 100} route changes`,
      `${metrics.Nodes} nodes, ${metrics.JSEventListeners} listeners, ${memory}`,
    );
  }
});
