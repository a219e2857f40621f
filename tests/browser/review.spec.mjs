import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.mjs";

const LONG_2048_GAME = JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"))[2].link;
const LOST_GAME = "4435261";

test("a lost game goes to its review, to a retry, and to a drill that comes back", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await app.open("/connect-four");
  await app.keys([..."4455667"]);
  const saved = await app.storage();
  await app.press("Review");
  await expect(app.turningPoint).toContainText(/move \d+/);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const number = Number((await app.turningPoint.textContent()).match(/move (\d+)/)[1]);
  await app.expectDiscs(number);

  await app.press("Try again");
  await app.expectDiscs(number - 1);
  await expect(page.locator(".chart, .moves, .mark:not(.last), .figures")).toHaveCount(0);
  await expect(app.turningPoint).toHaveCount(0);
  await app.keys("4455667"[number - 1]);
  await expect(app.status).toContainText("Not that one");
  await app.press("Show answer");
  await expect(app.status).toContainText("That is the move");
  expect(await app.storage()).toMatchObject(saved);

  const drills = Object.entries(await app.storage())
    .filter(([key]) => key.includes("drill:"))
    .map(([, text]) => JSON.parse(text).value);
  drills.sort((one, other) => one.position.length - other.position.length);
  for (const [date, comesBack] of [
    ["2027-03-01", "1 day"],
    ["2027-03-02", "3 days"],
  ]) {
    await page.clock.setFixedTime(new Date(`${date}T12:00:00`));
    await app.open("/practice");
    await page.getByRole("link", { name: /Connect Four: \d+ drills? due/ }).click();
    for (const drill of drills) {
      await expect(app.status).toContainText("Play your answer");
      await app.keys(drill.better.at(-1));
      await expect(app.status).toContainText(`comes back in ${comesBack}`);
      await app.press("Next drill");
    }
    await expect(app.status).toContainText("No drills are due");
  }
});

test("a wrong answer is told what it allows", async ({ app }) => {
  await app.open("/connect-four/review#moves=1122374");
  await expect(app.turningPoint).toContainText("move 6");
  await app.press("Try again");
  await app.keys("6");
  await expect(app.status).toContainText("Not that one. Red can now make four.");
});

test("a review is stepped by keys, buttons and the chart, and other moves can be tried", async ({ app, page }) => {
  await app.open(`/connect-four/review#moves=${LOST_GAME}`);
  await expect(app.turningPoint).toBeVisible();
  await app.keys("Home", "ArrowRight", "ArrowRight");
  await app.expectDiscs(2);
  await app.press("Next", "End", "Previous");
  await app.expectDiscs(6);
  const chart = page.getByRole("slider", { name: "Move" });
  await chart.click({ position: { x: 10, y: 20 } });
  await app.expectDiscs(0);
  await expect(chart).toHaveAttribute("aria-valuetext", /Move 0 of 7\. Red can force a win/);
  await app.column(7).click();
  await app.column(7).click();
  await expect(app.status).toContainText("Trying other moves");
  await app.press("Back to the game", "Next error");
  await expect(app.status).toContainText(/Blunder|Mistake/);
  await app.press("Show the line", "Next");
  await expect(app.status).toContainText(/forced line after move \d: 2 of/);
});

test("a 2048 review grades a handful of moves, charts luck, and offers a retry", async ({ app, page }) => {
  await app.open(`/2048#${LONG_2048_GAME}`);
  await app.press("Review");
  await expect(app.turningPoint).toContainText(/move \d+/);
  await expect(page.getByRole("term")).toContainText(["Accuracy", "Luck"]);
  await expect(page.locator(".chart")).toHaveCount(2);
  expect(await page.getByRole("list", { name: "Errors" }).getByRole("listitem").count()).toBeLessThanOrEqual(12);
  await app.press("Try again", "Show answer");
  await expect(app.status).toContainText("That is the move");
  await app.open("/2048/drills");
  await expect(app.status).toContainText("Play your answer");
});

test("a review can be cancelled and carried on", async ({ app, page }) => {
  await app.open("/connect-four/review#moves=12345678&size=9x6");
  await app.press("Cancel");
  await expect(page.getByText("Stopped.")).toBeVisible();
  await app.press("Carry on");
  await expect(app.turningPoint).toBeVisible({ timeout: 120_000 });
});

test("a puzzle is found from the home page and played out to the win", async ({ app, page }) => {
  await app.open("/");
  await app.link("Daily puzzle").click();
  await expect(page.getByText(/to play and win in \d/)).toBeVisible();
  await app.open("/practice");
  await app.link("Win in 3").click();
  const answers = [];
  for (let move = 0; move < 3; move++) {
    await app.press("Show answer");
    await expect(app.status).toContainText("Play column");
    answers.push((await app.status.textContent()).match(/Play column (\d)/)[1]);
    await app.keys(answers.at(-1));
    await expect(app.status).toContainText(/Now win|That is the win/);
  }
  await app.reload();
  await page
    .locator(".column:not([aria-disabled])")
    .filter({ hasNot: app.column(answers[0]) })
    .and(page.locator(`:not([aria-label="Column ${answers[0]}"])`))
    .first()
    .click();
  await app.press("Try again");
  await app.keys(answers[0]);
  await expect(app.status).toContainText("Now win in 2 moves");
});

test("moves tried past a 2048 game's end do not foretell its tiles", async ({ app }) => {
  const moves = ["a", "s", "d", "w", "a", "s"];
  await app.open("/2048#seed=7&moves=LURD");
  await app.keys(moves);
  const played = await app.tiles();
  await app.open("/2048/replay#seed=7&moves=LURD");
  await app.keys(moves);
  await expect(app.status).toContainText("Trying other moves");
  expect(await app.tiles()).not.toEqual(played);
});
