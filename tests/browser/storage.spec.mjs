// What is kept when the storage fails, a page is killed or tabs meet, and how games leave a device.
import { readFileSync } from "node:fs";
import { App, ARROWS, boardLink, expect, test } from "./support/fixtures.mjs";
import { installRefusals, putRows } from "./support/storage.mjs";

const FULL = "QuotaExceededError";
const cards = (app) => app.page.getByRole("listitem");
const refuse = (page, refuses) => page.evaluate((refuses) => Object.assign(window, { refuses }), refuses);

/** An export of this many won games of Connect Four. */
function wonGames(count) {
  const game = (_, index) => ({
    ...{ id: index.toString(16).padStart(16, "0"), game: "connect-four", setup: "", notes: "" },
    ...{ moves: "1212121", cursor: 7, started: 1e12 + index, updated: 1e12 + index },
  });
  return JSON.stringify({ format: "fourfold", version: 2, games: Array.from({ length: count }, game) });
}

test("a page that is killed before the database has its moves loses none", async ({ app, page }) => {
  await page.addInitScript(installRefusals, {});
  await app.open("/2048#seed=7");
  await app.keys(ARROWS);
  await refuse(page, { database: "AbortError" });
  await app.keys(ARROWS, ARROWS);
  const tiles = await app.tiles();
  const other = await app.secondTab("/2048");
  await page.close();
  expect(await other.tiles()).toEqual(tiles);
});

test("with all storage blocked the games play, outlive a change of route, and can be exported", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await app.open("/connect-four");
  await app.keys("4", "5");
  await app.link("2048").click();
  await app.link("Connect Four").click();
  await app.expectDiscs(2);
  await expect(app.alert).toContainText("not being kept after you close the page");
  expect(readFileSync(await app.downloaded("Export"), "utf8")).toContain('"moves":"45"');
});

test("without a database the game in hand outlives a reload, and the page says what is not kept", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await app.open("/connect-four");
  await app.keys("4", "5");
  await app.reload();
  await app.expectDiscs(2);
  await expect(app.alert).toContainText("database is not working");
});

test("storage that is blocked and then allowed keeps everything, and the warning goes", async ({ app, page }) => {
  await page.addInitScript(installRefusals, { database: "SecurityError", local: "SecurityError" });
  await app.open("/connect-four");
  await app.keys("4");
  await expect(app.alert).toContainText("not being kept");
  await refuse(page, {});
  await app.keys("5");
  await expect(app.alert).toHaveCount(0);
  await (await app.secondTab("/connect-four")).expectDiscs(2);
});

test("a dismissed warning comes back each time that storage fills, and the moves catch up", async ({ app, page }) => {
  await page.addInitScript(installRefusals, {});
  await app.open("/connect-four");
  for (const [stopped, saved] of ["12", "34"]) {
    await refuse(page, { database: FULL, local: FULL });
    await app.keys(stopped);
    await expect(app.alert).toContainText("Storage is full, so new moves are not being kept.");
    await app.press("Dismiss");
    await refuse(page, { local: FULL });
    await app.keys(saved);
    await expect.poll(async () => (await app.saves())[0]?.moves).toMatch(new RegExp(`${saved}$`));
  }
  await app.reload();
  await app.expectDiscs(4);
});

test("an update neither hides the warning nor reloads over moves that are not saved", async ({ app, page }) => {
  await page.addInitScript(installRefusals, {});
  await app.open("/connect-four");
  await page.evaluate(() => dispatchEvent(new Event("fourfold:update")));
  await refuse(page, { database: FULL, local: FULL });
  await app.keys("4");
  await app.button("Export").click({ trial: true });
  await app.button("Dismiss").first().click();
  await expect(app.alert).toHaveCount(0);
  await app.press("Update");
  await expect(app.alert).toContainText("Storage is full");
  await app.expectDiscs(1);
});

for (const [cause, from, to] of [
  ["damaged", "{", "<"],
  ["newer version", /"version":\d+/, '"version":99'],
]) {
  test(`a save that is ${cause} is left untouched while play goes on`, async ({ app, page }) => {
    await app.open(boardLink(2, 2));
    await app.keys("ArrowLeft");
    await app.open("/");
    await expect.poll(() => app.localStorage()).not.toContain("unsaved");
    const [row] = Object.values(await app.rows()).filter(({ key }) => key.startsWith("game:"));
    const spoiled = { ...row, value: row.value.replace(from, to) };
    await page.evaluate(putRows, [spoiled]);
    await app.open("/2048");
    await app.keys(ARROWS, ARROWS);
    await expect(app.alert).toContainText(cause);
    await expect(app.button("Undo")).toBeEnabled();
    expect((await app.rows())[row.key]).toEqual(spoiled);
  });
}

test("an import beside an open list loses no game, and all of them can be deleted and put back", async ({ app }) => {
  await app.open("/games");
  const other = await app.secondTab("/");
  await other.importFile(wonGames(600));
  await expect(other.page.getByText("Imported 600 games.")).toBeVisible();
  await app.press("Select");
  for (const index of [0, 2]) await cards(app).nth(index).getByRole("checkbox").check();
  await app.button("Delete 2 games").press("Enter");
  await expect(app.page.getByText("2 games deleted.")).toBeVisible();
  for (const name of ["Select", "Delete all 598"]) await app.button(name).press("Enter");
  await expect(app.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await app.press("Undo");
  await expect(app.page.getByText("600 games restored.")).toBeVisible();
  expect((await app.saves()).filter((game) => game.deleted === null)).toHaveLength(600);
});

test("an erased game is not said to be restored, and an import leaves it erased unless asked", async ({ app }) => {
  await app.open("/games");
  await app.importFile(wonGames(1));
  await app.press("More");
  await app.button("Delete").press("Enter");
  const other = await app.secondTab("/games#show=bin");
  for (const name of ["Empty the bin", "Erase for good"]) await other.button(name).press("Enter");
  await expect(other.page.getByRole("heading", { name: "The bin is empty" })).toBeVisible();
  await app.press("Undo");
  await expect(app.page.getByText("1 game could not be restored")).toBeVisible();
  await app.importFile(wonGames(1));
  await expect(app.page.getByText("1 game that you erased here was left out.")).toBeVisible();
  await expect(cards(app)).toHaveCount(0);
  await app.press("Import anyway");
  await expect(cards(app)).toHaveCount(1);
});

test("Move to another device sends a file that brings the games, and no setting", async ({ app, page, browser }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sent: await files[0].text() });
  });
  await app.open("/connect-four");
  await app.keys("4", "5");
  await app.press("Settings", "Dark", "Move to another device");
  await expect(page.getByRole("dialog")).toContainText("“Open or import”, then “Import a file”");
  await app.press("Send the file");
  const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(readFileSync(await app.downloaded("Save the file"), "utf8")).toBe(sent);

  const elsewhere = await browser.newContext({ serviceWorkers: "block" });
  const other = await new App(await elsewhere.newPage(), app.site).open("/connect-four");
  await other.importFile(sent);
  await other.expectDiscs(2);
  await expect(other.page.locator("html")).not.toHaveClass(/dark/);
  await elsewhere.close();
});

test("the crash dialog's export has the games, and no seat's key", async ({ app, page }) => {
  await app.openWithReleased("live-seat-v1", "/connect-four");
  await app.keys("4", "5");
  expect(Object.keys(await app.rows()).join()).toContain("seat:");
  await page.evaluate(() => dispatchEvent(new Event("fourfold:crash")));
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#crash-export").click()]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(exported).not.toContain("seat:");
  await app.startAfresh();
  await app.importFile(exported);
  await app.expectDiscs(2);
});

for (const isPromised of [true, false]) {
  test(`a player with games to lose is ${isPromised ? "not warned" : "warned once"} that they may be cleared`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((isPromised) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0 && isPromised;
    }, isPromised);
    const warning = page.getByRole("region", { name: "Keep your games safe" });
    await app.open("/");
    await expect(warning).toHaveCount(0);
    await app.importFile(wonGames(3));
    await page.waitForFunction(() => window.asked === 2);
    await expect(warning).toHaveCount(isPromised ? 0 : 1);
    if (!isPromised) expect(readFileSync(await app.downloaded("Save a copy"), "utf8")).toContain("1212121");
    await app.reload();
    await expect(warning).toHaveCount(0);
  });
}

test("going back to a game keeps the moves that another tab has made in it", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys("4");
  const other = await app.secondTab("/connect-four#moves=11");
  for (const column of "53") {
    await app.keys(column);
    for (const tab of [app, other]) await expect.poll(() => tab.localStorage()).not.toContain("unsaved");
  }
  // A write waits for the read with which the tab follows.
  await other.page.evaluate(putRows, []);
  await other.press("My game");
  await other.expectDiscs(3);
});
