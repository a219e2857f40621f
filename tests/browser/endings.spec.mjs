import { ARROWS, boardLink, expect, PHONE, test } from "./support/fixtures.mjs";
import { playOut } from "./support/play.mjs";

const result = (app) => app.page.getByRole("region", { name: "Result" });
const match = (app) => app.page.getByRole("group", { name: "Match" });
const TOOLS = ["New game", "Undo", "Review", "Share", "Options"];
const confetti = (app) => app.page.locator(".celebration");

/** Red has three in column 1 and is to move, with Yellow's three in column 2. */
async function againstComputer(app, level) {
  await app.open("/connect-four");
  const game = { id: "0000000000000001", game: "connect-four", setup: "", moves: "121212", cursor: 6 };
  const games = [{ ...game, notes: `vs=${level}&computer=yellow`, started: 1, updated: 1 }];
  await app.importFile(JSON.stringify({ format: "fourfold", version: 2, games }));
  await app.expectDiscs(6);
  await app.keys("Escape");
}

test("a win over the computer is celebrated, counted, and leads to the next level", async ({ app }) => {
  await againstComputer(app, "Beginner");
  await app.keys("1");
  await expect(confetti(app)).toHaveCount(1);
  await expect(app.status).toHaveText(/You win! Red wins$/);
  await expect(result(app).getByRole("heading")).toHaveText("You beat Clover!");
  await expect(match(app)).toHaveText("You 1 – Clover 0");
  await expect(result(app).getByRole("button")).toHaveText(["Try Moss", "Play again", ...TOOLS]);
  await app.press("Try Moss");
  await expect(match(app)).toHaveText("You 0 – Moss 0");
  await expect(result(app)).toHaveCount(0);
});

test("a loss is quiet, and says whose it is", async ({ app }) => {
  await againstComputer(app, "Club");
  await app.keys("7");
  await expect(app.status).toHaveText(/Bruno wins Yellow wins$/);
  await expect(confetti(app)).toHaveCount(0);
  await expect(result(app)).toContainText("8 moves");
  await expect(match(app)).toHaveText("You 0 – Bruno 1");
});

test("two players' names stay text, and a warning of three is off until it is asked for", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys([..."12121"]);
  await expect(page.locator(".mark.danger")).toHaveCount(0);
  await app.press("Options");
  await page.getByRole("textbox", { name: "Red’s name" }).fill("<b>Ana");
  await page.getByRole("switch", { name: "Warn of three" }).click();
  await app.press("Close");
  await expect(app.status).toContainText("Block column 1");
  await expect(page.locator(".mark.danger")).toHaveCount(1);
  await app.keys("2", "1");
  await expect(app.status).toHaveText(/<b>Ana wins Red wins$/);
  await expect(match(app)).toHaveText("<b>Ana 1 – Yellow 0");
});

test("a 2048 result stands against the best, and has its place", async ({ app }) => {
  await app.open("/2048#seed=1&size=3");
  await playOut(app);
  const score = Number(await app.score.textContent());
  await expect(result(app).getByRole("heading")).toHaveText(`${score.toLocaleString("en")} points`);
  await expect(result(app)).toContainText("Your best score so far");
  await expect(result(app).getByRole("button")).toHaveText(["Play again", ...TOOLS.with(2, "Replay")]);
  await app.open("/2048#seed=2&size=3");
  await expect(app.score).toHaveText("0");
  await playOut(app);
  const gap = Number(await app.score.textContent()) - score;
  expect(gap).not.toBe(0);
  await expect(result(app)).toContainText(gap > 0 ? `${gap} above your old best` : `${-gap} short of your best`);
  await expect(result(app)).toContainText(`No. ${gap > 0 ? 1 : 2} of your 2 games`);
});

test("2048 is celebrated without holding up the next move", async ({ app }) => {
  await app.open(boardLink(1024, 1024));
  await app.keys("ArrowLeft");
  await expect(confetti(app)).toHaveCount(1);
  await expect(result(app).getByRole("heading")).toHaveText("You made 2048!");
  await app.keys("ArrowDown");
  expect((await app.tiles())[12]).toBe(2048);
});

test("a challenge keeps its target in view, says by how much, and can be sent back or tried again", async ({ app }) => {
  await app.open("/2048#seed=1&size=3&beat=5000");
  const start = await app.tiles();
  await app.press("Options");
  await expect(app.button("Share result")).toHaveCount(0);
  await app.press("Close");
  await app.keys(ARROWS);
  await expect(app.status).toContainText("Score to beat: 5,000");
  await playOut(app);
  const score = Number(await app.score.textContent());
  await expect(result(app)).toContainText(`You lost by ${(5000 - score).toLocaleString("en")}`);
  expect(await app.shared("Share result")).toMatch(new RegExp(`beat ${score} points\\?\\n.*&scores=`));
  await app.press("Same tiles");
  expect(await app.tiles()).toEqual(start);
  await playOut(app);
  await expect(app.page.getByText("Best assisted", { exact: true })).toBeVisible();
  // The second try is no better, so the first one's score stands.
  expect(await app.shared("Share result")).toMatch(/can you beat [\d,]+ points\?\n/);
});

test("the clock runs with the game, and stops while the page is hidden", async ({ app, page }) => {
  await app.installClock();
  await app.open("/2048#seed=7");
  await app.press("Options");
  await page.getByRole("switch", { name: "Clock" }).click();
  await app.press("Close");
  await page.clock.pauseAt(Date.now() + 600_000);
  await app.keys("ArrowLeft");
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.clock.runFor(5000);
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await app.keys("ArrowUp");
  await expect(page.getByRole("timer")).toHaveText(/^0:07\s*2 moves$/);
});

test("the status and the score stay live when the browser translates the page", async ({ app, page }) => {
  await app.open(boardLink(1024, 1024));
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.parentElement.translate))
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await app.keys("ArrowLeft");
  await expect(app.score).toHaveText("2048");
  await expect(app.status).toContainText("You win");
  expect((await app.tiles())[0]).toBe(2048);
});

test("a button that appears under the mouse ignores the second half of a double click", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys([..."1212121"]);
  await app.button("Play again").dblclick();
  await app.expectDiscs(0);
  await app.button("Options").dblclick();
  await expect(page.getByRole("dialog", { name: "Options" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap soon after a quick flick counts", async ({ app, page }) => {
    await app.open(boardLink(0, 0, 0, 0, 0, 64));
    const { x, y } = await app.centre();
    const devtools = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    for (let step = 0; step <= 7; step++) {
      await devtools.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : step === 7 ? "touchEnd" : "touchMove",
        touchPoints: step === 7 ? [] : [{ x, y: y + 60 - 20 * step }],
        timestamp: began + step / 70,
      });
    }
    await expect.poll(async () => (await app.tiles()).indexOf(64)).toBe(1);
    await app.button("Undo").tap();
    await expect.poll(async () => (await app.tiles()).indexOf(64)).toBe(5);
  });
});
