import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures.mjs";
import {
  chart,
  drillsLink,
  keyMoments,
  LONG_2048_GAME,
  MISSED_BLOCK,
  openReview,
  THREE_CARDS,
} from "./support/study.mjs";

const storedDrills = (app) => app.stored("progress:drill:");

test("an error is shown before it was made, with both moves drawn, and a wrong retry is refuted", async ({
  app,
  page,
}) => {
  await openReview(app, MISSED_BLOCK);
  await expect(keyMoments(page).first().getByRole("region", { name: "Turning point" })).toContainText("move 6");
  await app.expectDiscs(5);
  await expect(page.locator(".slot .mark.played")).toHaveCount(1);
  await expect(page.locator(".slot .mark.suggested")).toHaveCount(1);

  await app.press("Try again");
  await expect(page.locator(".chart, .move-list, .mark:not(.last)").or(keyMoments(page))).toHaveCount(0);
  await app.keys("6");
  await expect(app.status).toContainText("Not that one");
  await app.expectDiscs(7);
  expect(await app.cells()).toContain("red, winning");
  await app.press("Try again");
  await app.expectDiscs(5);
  await app.press("Show answer");
  await expect(app.status).toContainText("Answer shown The move to find was column 4.");
  await app.press("Back to the game", "Try again");
  await app.keys("4");
  await expect(app.status).toContainText("That is the move");
  await expect(app.status).not.toContainText("column 7");
  await expect(page.getByRole("link", { name: /^Lesson/ })).toHaveAttribute("href", /learn#lesson=four$/);
});

test("only the player's own errors become drills, whose round ends, and which come back later", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await openReview(app, MISSED_BLOCK);
  expect(await storedDrills(app)).toEqual([]);

  await app.open(`${MISSED_BLOCK.replace("review", "replay")}&me=yellow`);
  await app.press("Review");
  await drillsLink(page).click();
  for (const [tomorrow, comesBack] of [
    ["2027-03-02", "1 day"],
    ["2027-03-03", "3 days"],
  ]) {
    await expect(page.getByRole("heading", { name: /^1 of 1/ })).toBeVisible();
    await app.expectDiscs(5);
    await app.keys("4");
    await expect(app.status).toContainText(`comes back in ${comesBack}`);
    await app.press("Finish");
    await expect(page.getByRole("heading", { name: "Round finished" })).toBeVisible();
    await page.clock.setFixedTime(new Date(`${tomorrow}T12:00:00`));
    await app.reload();
  }
  await expect(page.getByText("No drills are due")).toBeVisible();
});

test("a released drill still shows its sentence, and hints come in steps", async ({ app, page }) => {
  const stored = Object.entries(JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8")));
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await app.open("/");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(`fourfold:${key}`, text),
    stored.find(([key]) => key.startsWith("drill:")),
  );
  await app.open("/connect-four/drills");
  await app.press("Hint");
  await expect(app.status).toContainText("Play column 4.");
  await app.keys("4");
  await expect(app.status).toContainText("In the game: Red can now play column 4 and make two threats");
  await expect(app.status).toContainText("comes back in 1 day");
});

test("a review is stepped by keys, buttons and the chart, and a tried move has values", async ({ app, page }) => {
  await openReview(app, MISSED_BLOCK);
  await app.keys("Home", "ArrowRight", "ArrowRight");
  await app.expectDiscs(2);
  await app.press("Next", "End", "Previous");
  await app.expectDiscs(6);
  await page.locator(".slider").click({ position: { x: 4, y: 20 } });
  await app.expectDiscs(0);
  await expect(chart(page)).toHaveAttribute("aria-valuetext", /Move 0 of 7\. Red can/);
  await app.column(4).click();
  await expect(page.getByRole("button", { name: /^Column \d, Loss/ })).toHaveCount(7);
  await app.press("Back to the game");
  await app.expectDiscs(0);
  await app.turningPoint.getByRole("button").click();
  await app.expectDiscs(5);
});

test("End goes to the end of the line on show, not of the game", async ({ app }) => {
  await app.open("/connect-four/replay#moves=1");
  await app.keys("Home");
  await app.keys([..."4455"]);
  await app.press("Previous", "Previous", "End");
  await app.expectDiscs(4);
});

test("a card's picture opens on the large board, with the line that leads to it", async ({ app, page }) => {
  await openReview(app, "/connect-four/review#moves=42657444176166273162577116421343&me=red");
  await expect(app.turningPoint).toContainText("move 21");
  await app.expectDiscs(20);
  const picture = keyMoments(page).first().locator(".pictures button").first();
  const discs = await picture.locator('i:not([data-kind="0"])').count();
  await picture.click();
  await app.expectDiscs(discs);
  await app.keys("ArrowLeft");
  await app.expectDiscs(discs - 1);
  await app.keys("End");
  await app.expectDiscs(discs);
  await app.expectDrawnToMatch();
  await app.press("Play it out");
  await expect(app.status).toContainText("Your turn");
  await expect(page.locator("svg.fours")).toBeVisible();
  await page.goBack();
  await expect(app.turningPoint).toContainText("move 21");
});

test("Play goes through a game by the clock, at the chosen speed, until Pause or the end", async ({ app, page }) => {
  await app.installClock();
  await app.open("/connect-four/replay#moves=1122374");
  await app.expectDiscs(7);
  await page.clock.pauseAt(Date.now() + 600_000);
  const discsAfter = async (ms) => {
    await page.clock.runFor(ms);
    return app.discCount();
  };
  await app.press("Play");
  expect([await discsAfter(600), await discsAfter(200), await discsAfter(700)]).toEqual([0, 1, 2]);
  await app.press("Pause");
  expect(await discsAfter(5000)).toBe(2);
  await expect(page).toHaveURL(/&at=0-2$/);
  await app.press("Fast", "Play");
  expect(await discsAfter(800)).toBe(7);
  await expect(app.button("Play")).toBeVisible();
  await app.expectDrawnToMatch();
});

test("no review is promised for a game with no moves, or on a board that is not judged", async ({ app, page }) => {
  for (const [link, why] of [
    ["seed=1", /no moves yet/],
    ["seed=1&size=3&moves=LD", /4×4/],
  ]) {
    await app.open(`/2048/review#${link}`);
    await expect(page.getByText(why)).toBeVisible();
    await expect(app.turningPoint.or(page.getByRole("progressbar"))).toHaveCount(0);
  }
});

test("moves tried past a 2048 game's end do not foretell its tiles", async ({ app }) => {
  const moves = ["a", "s", "d", "w", "a", "s"];
  await app.open("/2048#seed=7&moves=LURD");
  await app.keys(moves);
  const played = await app.tiles();
  await app.open("/2048/replay#seed=7&moves=LURD");
  await app.keys(moves);
  await expect(app.button("Back to the game")).toBeVisible();
  expect(await app.tiles()).not.toEqual(played);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  for (const [game, route] of Object.entries(THREE_CARDS)) {
    test(`three cards take at most two screens, and no more than a screen's width, in ${game}`, async ({
      app,
      page,
    }) => {
      await openReview(app, route);
      await expect(keyMoments(page)).toHaveCount(3);
      // A card has more buttons while it is the open one.
      for (const title of await keyMoments(page).getByRole("heading").all()) {
        await title.getByRole("button").click();
        await expect(app.board).toBeInViewport({ ratio: 1 });
        const [width, height] = await page.locator("html").evaluate((it) => [it.scrollWidth, it.scrollHeight]);
        expect(width).toBe(390);
        expect(height).toBeLessThanOrEqual(2 * 664);
      }
    });
  }

  test("a 2048 review marks both moves, labels its chart and leads to its drills", async ({ app, page }) => {
    await openReview(app, THREE_CARDS[2048]);
    await expect(app.turningPoint).toContainText(/256.*move \d+/);
    await expect(page.locator(".chart .heights")).toContainText("100%");
    await expect(page.locator(".chart").getByText("128", { exact: true })).toBeVisible();
    await expect(page.locator(".pointer[data-direction]")).toHaveCount(2);
    await drillsLink(page).click();
    await expect(app.button("Show answer")).toBeVisible();
    const start = await app.tiles();
    const drill = (await storedDrills(app)).find((drill) => drill.position.startsWith(`board=${start}&`));
    for (const letter of [..."LURD"].filter((letter) => !drill.better.includes(letter))) {
      await app.keys({ L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" }[letter]);
    }
    await expect(app.status).toContainText(/Not that one (?!Working)/);
    expect(await app.tiles()).not.toEqual(start);
    await app.press("Try again");
    await expect.poll(() => app.tiles()).toEqual(start);
    await app.expectDrawnToMatch();
    await app.press("Show answer");
    await expect(app.status).toContainText("Answer shown");
  });

  test("a finger scrolls over the board and drags the chart, and swipes only once asked to", async ({ app, page }) => {
    await app.open(`/2048/replay#${LONG_2048_GAME}`);
    await app.press("Start");
    const start = await app.tiles();
    await chart(page).scrollIntoViewIfNeeded();
    const box = await chart(page).boundingBox();
    const along = (share) => ({ x: box.x + box.width * share, y: box.y + box.height / 2 });
    await app.touch([along(0.3), along(0.5)]);
    const half = Number(await chart(page).getAttribute("max")) / 2;
    await expect.poll(async () => Math.abs((await chart(page).inputValue()) / half - 1)).toBeLessThan(0.02);
    expect(await app.tiles()).not.toEqual(start);

    await app.press("Start");
    await page.evaluate(() => scrollTo(0, 0));
    await app.swipe(0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await app.tiles()).toEqual(start);
    await app.press("Try other moves");
    await app.board.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    for (const down of [-80, 80]) await app.swipe(0, down);
    await expect.poll(() => app.tiles()).not.toEqual(start);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
