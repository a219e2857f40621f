import { readFileSync } from "node:fs";
import { ARROWS, expect, test } from "./support/fixtures.mjs";

async function openText(app, text) {
  await app.press("Settings", "Open or import");
  await app.page.getByRole("textbox", { name: "Paste a link" }).fill(text);
  await app.press("Open");
}

test("a reload restores the game, its undone moves and the settings", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys("4", "4", "5", "Control+z");
  await app.press("Settings", "Dark");
  await app.reload();
  await expect(page.locator("html")).toHaveClass(/dark/);
  await app.expectDiscs(2);
  await app.keys("Control+Shift+z");
  await app.expectDiscs(3);
  await expect(app.button("Redo")).toHaveCount(0);
});

test("undo keeps the next tile, and moves the game to the assisted best score", async ({ app, page }) => {
  await app.open("/2048#seed=7");
  await app.keys("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");
  const tiles = await app.tiles();
  await expect(app.best).toHaveText("16");
  await app.press("Undo");
  await app.expectDrawnToMatch();
  await expect(page.getByText("assisted")).toBeVisible();
  await expect(app.best).toHaveText(await app.score.textContent());
  await app.keys("ArrowDown");
  expect(await app.tiles()).toEqual(tiles);
  await app.keys(ARROWS, ARROWS);
  await app.press("New game");
  await expect(app.best).toHaveText("16");
});

test("New game asks nothing, and one step brings the old game back", async ({ app }) => {
  await app.open("/2048");
  await app.keys(ARROWS, ARROWS);
  const tiles = await app.tiles();
  await app.press("New game", "New game", "Bring back");
  expect(await app.tiles()).toEqual(tiles);
});

test("two tabs follow each other and lose no move", async ({ app }) => {
  await app.open("/connect-four");
  const other = await app.secondTab("/connect-four");
  for (const [index, column] of [..."4453"].entries()) {
    await [app, other][index % 2].keys(column);
    await [other, app][index % 2].expectDiscs(index + 1);
  }
  await other.press("New game");
  await app.expectDiscs(0);
  await app.open("/games");
  await expect(app.page.getByRole("heading", { name: "Unfinished after 4 moves" })).toBeVisible();
});

test("a link is only on show until it is played on, and then keeps the earlier game", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys("1");
  await app.open("/connect-four#moves=4453");
  await app.expectDiscs(4);
  await app.press("My game");
  await app.expectDiscs(1);
  await app.open("/connect-four?pos=4453&utm_source=chat");
  await app.keys("6");
  expect(await app.shared("Send move")).toMatch(/\/connect-four\/live#room=[0-9a-f]{16}&/);
  await app.reload();
  await app.expectDiscs(5);
  await app.open("/games");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("Share uses the share sheet, else the clipboard, else shows the link", async ({ app, page }) => {
  await app.open("/2048#seed=7&moves=LURD");
  const link = `${app.site.url}/2048#seed=7&moves=LURD`;
  expect(await app.shared("Options", "Share")).toBe(link);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await app.press("Options", "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await app.press("Close");
  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { sheet: data });
  });
  await app.press("Options", "Share");
  await expect.poll(() => page.evaluate(() => window.sheet)).toEqual({ url: link });
});

test("a challenge gives the same tiles and the score to beat", async ({ app }) => {
  await app.open("/2048#seed=7&moves=LURD");
  await app.keys(ARROWS);
  const [message, score] = [await app.shared("Options", "Share result"), await app.score.textContent()];
  await app.startAfresh();
  await openText(app, message);
  await expect(app.status).toContainText(`Score to beat: ${score}`);
  await app.keys("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");
  await expect(app.best).toHaveText("16");
});

test("the daily game goes by the local date, is resumed, and builds a streak", async ({ app, page }) => {
  for (const date of ["2027-01-30", "2027-01-31"]) {
    await page.clock.setFixedTime(new Date(`${date}T12:00:00`));
    await app.open("/");
    await page.getByRole("link", { name: /^Daily 2048/ }).click();
    await expect(app.status).toContainText(
      `Daily ${new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`,
    );
    await app.keys(ARROWS);
  }
  const tiles = await app.tiles();
  await app.press("New game", "Options");
  await app.link("Daily game").click();
  await expect.poll(() => app.tiles()).toEqual(tiles);
  expect(await app.shared("Options", "Share result")).toMatch(
    /2027-01-31\nSo far: .*\nStreak: 2 days\n[\s\S]*#daily=2027-01-31&scores=[\w-]+$/,
  );
});

test("a past game can be replayed, deleted, put back and resumed, and is in the records", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys([..."1212121"]);
  await app.press("New game");
  await app.open("/games");
  await app.press("More", "Replay");
  await page.getByRole("slider", { name: "Move" }).fill("3");
  await app.expectDiscs(3);
  await page.goBack();
  await app.press("More", "Delete");
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await app.press("Undo", "Records");
  await expect(page.getByRole("definition")).toHaveText(["1", "1", "0", "7 moves"]);
  await app.press("Past games", "More", "Resume");
  await expect(app.status).toContainText("Red wins");
});

test("an export restores everything after storage is cleared, however Windows saved it", async ({ app, page }) => {
  await app.open("/2048");
  await app.keys(ARROWS, ARROWS, ARROWS);
  const [tiles, best] = [await app.tiles(), await app.best.textContent()];
  const json = readFileSync(await app.downloaded("Settings", "Export everything"), "utf8");
  await app.startAfresh();
  await app.importFile(
    Buffer.from(`\ufeff${JSON.stringify(JSON.parse(json), null, 2).replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(page.getByText("Imported 1 game.")).toBeVisible();
  await expect.poll(() => app.tiles()).toEqual(tiles);
  await expect(app.best).toHaveText(best);
  await app.importFile(Buffer.from(json));
  await expect(page.getByText("already here")).toBeVisible();
});

test("a file over 20 MB and an unreadable text are refused, with the text left in the box", async ({ app, page }) => {
  await app.open("/");
  await app.importFile(Buffer.alloc(20_000_001, "{"));
  await expect(app.alert).toContainText("20 MB");
  await page.getByRole("textbox").fill("3 3 0");
  await app.press("Open");
  await expect(app.alert).toContainText("columns count from 1");
  await expect(page.getByRole("textbox")).toHaveValue("3 3 0");
});

test("the Open box takes moves, a typed board and the original game's save", async ({ app }) => {
  await app.open("/");
  await openText(app, "D1, d2, e1, c1");
  await app.expectDiscs(4);
  await openText(app, "2 . .\r\n. 4 .\r\n. . 8\r\n");
  await expect.poll(() => app.tiles()).toEqual([2, 0, 0, 0, 4, 0, 0, 0, 8]);
  await openText(app, readFileSync("tests/fixtures/original-2048.json", "utf8"));
  await expect(app.score).toHaveText("20816");
  await expect(app.button("Keep going")).toBeVisible();
});
