// What each release left in a browser's storage opens in this build. `tests/fixtures` has the samples.
import { expect, test } from "./support/fixtures.mjs";

for (const { fixture, discs, score, headings } of [
  {
    fixture: "storage-v1",
    discs: 3,
    score: "3324",
    headings: ["3,324 points, unfinished", "Unfinished after 3 moves", "Red won in 7 moves"],
  },
  {
    fixture: "storage-v2",
    discs: 2,
    score: "9476",
    headings: ["9,476 points, unfinished", "Unfinished after 2 moves"],
  },
]) {
  test(`the games in ${fixture} are listed, open and can be played on`, async ({ app, page }) => {
    await app.openWithReleased(fixture, "/games");
    expect(await app.localStorage()).not.toContain("fourfold:game:");
    await expect(page.getByRole("listitem").getByRole("heading")).toHaveText(headings);
    await app.open("/connect-four");
    await app.expectDiscs(discs);
    await app.open("/2048");
    await expect.poll(async () => (await app.score.textContent()).replace(",", "")).toBe(score);
    const before = await app.tiles();
    await app.keys("ArrowLeft", "ArrowUp");
    const after = await app.tiles();
    expect(after).not.toEqual(before);
    await app.reload();
    expect(await app.tiles()).toEqual(after);
  });
}

test("two tabs that migrate at once leave each game once", async ({ app, page, site }) => {
  const release = await app.hold(/\.wasm$/);
  const first = app.openWithReleased("storage-v2", "/games");
  await page.waitForURL(`${site.url}/games/`, { waitUntil: "commit" });
  const second = app.secondTab("/games");
  release();
  for (const tab of await Promise.all([first, second])) {
    await expect(tab.page.getByRole("listitem")).toHaveCount(2);
    await expect(tab.alert).toHaveCount(0);
  }
  expect(await app.saves()).toHaveLength(4);
});
