// What each release left in a browser's storage opens in this build. `tests/fixtures` has the samples.
import { readFileSync } from "node:fs";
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
  test(`the games in ${fixture} are listed, open and can be played on`, async ({ app, page, site }) => {
    await page.goto(`${site.url}/icon.svg`);
    await page.evaluate(
      (stored) => {
        for (const [key, text] of Object.entries(stored)) localStorage.setItem(`fourfold:${key}`, text);
      },
      JSON.parse(readFileSync(`tests/fixtures/${fixture}.json`, "utf8")),
    );

    await app.open("/games");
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
