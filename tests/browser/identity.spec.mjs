import { ARROWS, expect, test } from "./support/fixtures.mjs";
import { clearStorage } from "./support/storage.mjs";

function heading(app) {
  return app.page.getByRole("listitem").getByRole("heading");
}

test("a move counts as sent only once it has been, also after a reload", async ({ app, page }) => {
  await app.open("/connect-four#moves=4&game=0123456789abcdef");
  await app.keys("4");
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("closed", "AbortError"));
  });
  await app.press("Send move");
  await app.reload();
  await expect(page.getByText("Now send the link")).toBeVisible();
  await app.shared("Send move");
  await expect(page.getByText("Wait for your friend’s link")).toBeVisible();
  await app.open("/");
  await app.open("/connect-four#moves=4&game=0123456789abcdef");
  await app.expectDiscs(2);
  await expect(page.getByText("Wait for your friend’s link")).toBeVisible();
});

test("a game by link offers no new match, which would be another pair's", async ({ app }) => {
  await app.open("/connect-four#moves=4&game=0123456789abcdef");
  await app.press("Options");
  await expect(app.button("Invite a friend")).toBeVisible();
  await expect(app.button("New match")).toHaveCount(0);
});

test("reading the review of a game under way is no help, but trying a move in it is", async ({ app, page }) => {
  const isHelped = async () => (await app.saves())[0].details.red_helped;
  await app.open("/connect-four");
  await app.keys([..."4147"]);
  await app.press("Options", "Review");
  await expect(page.locator(".chart").first()).toBeVisible();
  expect(await isHelped()).toBe(false);
  await app.column(2).click();
  await expect.poll(isHelped).toBe(true);
});

test("an opponent chosen on a finished board is for the next game", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys([..."1212121"]);
  const finished = await app.saves();
  await app.choose("Computer");
  await expect(app.status).toContainText("Red wins");
  await app.press("New game");
  await app.keys("4");
  await app.expectDiscs(2);
  expect(await app.saves()).toContainEqual(finished[0]);
  await app.open("/games");
  await expect(heading(app)).toHaveText(["Unfinished after 2 moves", "Red won in 7 moves"]);
});

test("the daily and the game under way are each one tap away, and another tab's autoplay leaves it alone", async ({
  app,
}) => {
  await app.open("/2048#seed=1&size=6");
  await app.press("Options", "Autoplay");
  await expect(app.button("Undo")).toBeEnabled();
  const other = await app.secondTab("/2048/daily");
  await expect(other.status).toContainText("Daily");
  await other.keys(ARROWS);
  const [daily, score] = [await other.tiles(), await app.score.textContent()];
  await expect(app.score).not.toHaveText(score);
  await app.press("Pause");
  await other.reload();
  expect(await other.tiles()).toEqual(daily);
  expect((await other.saves()).find((game) => game.details.daily).details.assisted).toBe(false);
  await other.press("Other game");
  await expect.poll(() => other.tiles()).toEqual(await app.tiles());
  await other.press("Daily game");
  await expect.poll(() => other.tiles()).toEqual(daily);
});

test("the game on screen is saved again when another tab clears the storage", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys("4", "5");
  const other = await app.secondTab("/");
  await other.page.evaluate(clearStorage);
  await app.keys("3");
  await expect.poll(() => other.saves()).toMatchObject([{ moves: "453" }]);
});
