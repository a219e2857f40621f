// What the pages say of the player's games stays true when features cross.
import { ARROWS, expect, test } from "./support/fixtures.mjs";
import { playOut } from "./support/play.mjs";

const region = (app, name) => app.page.getByRole("region", { name, exact: true });
const match = (app) => app.page.getByRole("group", { name: "Match" });
const WIN = [..."1212121"];

async function typeName(app, side, name) {
  await app.press("Options");
  await app.page.getByLabel(`${side}’s name`).fill(name);
}

test("Continue leads to the game under way after the daily, and any other is two taps away", async ({ app }) => {
  const boards = [];
  for (const seed of [1, 2]) {
    await app.open(`/2048#seed=${seed}`);
    await app.keys(ARROWS, ARROWS);
    boards.push(await app.tiles());
    await app.open("/");
  }
  await app.open("/2048/daily");
  await expect(app.status).toContainText("Daily");
  await playOut(app);
  await app.link("Fourfold").click();
  await region(app, "2048").getByRole("link", { name: "Continue" }).click();
  await expect.poll(() => app.tiles()).toEqual(boards[1]);
  await app.link("Fourfold").click();
  await app.link("2 unfinished games").click();
  await app.button("Resume").last().click();
  await expect.poll(() => app.tiles()).toEqual(boards[0]);
});

test("the home page, the calendar and the puzzle follow the date past midnight", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-06T23:59:00"));
  await app.open("/2048/daily");
  await expect(app.status).toContainText("Daily");
  await app.keys(ARROWS);
  await app.link("Fourfold").click();
  const calendar = await app.secondTab("/calendar");
  const puzzle = await app.secondTab("/connect-four/puzzle");
  await expect(region(app, "Today")).toContainText("so far");
  await expect(calendar.page.getByText("Come back tomorrow")).toBeVisible();
  await expect(puzzle.page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();

  await page.clock.setFixedTime(new Date("2027-01-07T00:01:00"));
  await expect(region(app, "Today")).toContainText("The same tiles for everyone");
  await expect(region(app, "Today")).toContainText("Streak: 1");
  await expect(calendar.button("Jan 7, 2027")).toHaveAttribute("aria-current", "date");
  await expect(calendar.page.getByText("Play today’s 2048 to keep it going")).toBeVisible();
  await expect(puzzle.page.getByRole("heading", { name: /Jan 6, 2027/ })).toBeVisible();
});

test("names outlive the game in hand, a correction keeps the tally, and another person has their own", async ({
  app,
  page,
}) => {
  await app.open("/connect-four");
  await typeName(app, "Red", "Ann");
  await page.getByLabel("Yellow’s name").fill("Bob");
  await app.press("Close");
  await app.keys("4");
  await app.link("Past games").click();
  await app.press("More", "Delete");
  await expect(page.getByText("Game deleted.")).toBeVisible();
  await app.open("/connect-four");
  await app.keys(WIN);
  await app.press("Play again");
  await app.keys(WIN);
  await expect(match(app)).toHaveText("Ann 1 – Bob 1");

  await typeName(app, "Red", "Anne");
  await expect(page.getByText("Ann becomes Anne, and keeps the score.")).toBeVisible();
  await app.press("Close");
  await expect(match(app)).toHaveText("Anne 1 – Bob 1");
  await typeName(app, "Yellow", "Robert");
  await app.press("No, the same person", "Close");
  await expect(match(app)).toHaveText("Anne 1 – Robert 1");
  await typeName(app, "Yellow", "Cat");
  await app.press("Close");
  await expect(match(app)).toHaveText("Anne 0 – Cat 0");
  await app.open("/games");
  await expect(page.getByRole("listitem").getByRole("heading")).toHaveText([/^Robert won/, /^Anne won/]);
});

test("the owner's name is a setting", async ({ app, page }) => {
  await app.open("/");
  await app.press("Settings");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë");
  await app.reload();
  await app.press("Settings");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Zoë");
});

test("a result says who won, against whom and with whose help", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys("1");
  await app.press("Hint");
  await expect(app.status).toContainText("Hint");
  await app.keys(WIN.slice(1));
  await expect(region(app, "Result")).toContainText("Four in a row.7 moves");

  await app.press("Undo");
  await app.choose("Computer");
  await app.keys("1");
  await expect(region(app, "Result")).toContainText(/You win!.*with help/);
  await expect(match(app)).toHaveText("You 0 – Moss 0");

  await app.open("/connect-four#moves=12121272");
  await expect(region(app, "Result")).toContainText("Yellow wins");
  await expect(app.page.getByRole("main")).not.toContainText(/\byour?\b/i);
});

test("the clock counts time that was played, whatever page is opened and however the date is set", async ({
  app,
  page,
}) => {
  await app.installClock();
  await app.open("/2048#seed=7");
  await app.press("Options");
  await page.getByRole("switch", { name: "Clock and move count" }).click();
  await app.press("Close");
  await app.keys("ArrowLeft");
  await page.clock.fastForward("05:00");
  await app.link("Fourfold").click();
  await app.link("Continue").click();
  await expect(page.getByRole("timer")).toContainText(/^5:[0-2]/);
  await page.clock.setSystemTime(Date.now() + 3 * 86_400_000);
  await app.keys("ArrowUp");
  await expect(page.getByRole("timer")).toContainText(/^5:[0-2]\d.*2 moves/);
});

test("a key that follows the drawing of a game is played at once, however that game was opened", async ({
  app,
  page,
}) => {
  // Presses the key in the first task in which the page has this text, and tells whether it was taken.
  const isTakenOnceShown = (address, text, key) =>
    page.evaluate(
      async ({ address, text, key }) => {
        const link = Object.assign(document.createElement("a"), { href: address });
        document.body.append(link);
        link.click();
        const main = document.querySelector("main");
        await new Promise((shown) => {
          const check = () => main.textContent.includes(text) && shown();
          new MutationObserver(check).observe(main, { subtree: true, childList: true, characterData: true });
        });
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        return !dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
      },
      { address: app.site.url + address, text, key },
    );
  await app.open("/");
  expect(await isTakenOnceShown("/2048#daily=2026-01-06", "Jan 6, 2026", "ArrowLeft")).toBe(true);
  expect(await isTakenOnceShown("/2048#daily=2026-01-07", "Jan 7, 2026", "ArrowLeft")).toBe(true);
  expect(await isTakenOnceShown("/connect-four?with=friend", "Red", "4")).toBe(true);
  expect(await app.discCount()).toBe(1);
});

test("keys that are pressed while a game is being opened go to that game", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys("1");
  await page.evaluate(async () => {
    location.hash = "moves=44&here=1";
    while (document.body.ariaBusy !== "true") await new Promise((resolve) => setTimeout(resolve));
    dispatchEvent(new KeyboardEvent("keydown", { key: "5", code: "Digit5" }));
  });
  await expect.poll(async () => (await app.saves()).map((game) => game.moves).sort()).toEqual(["1", "445"]);
});
