import AxeBuilder from "@axe-core/playwright";
import { ARROWS, boardLink, expect, test } from "./support/fixtures.mjs";

async function expectNoViolations(app, view) {
  await app.settled();
  const { violations } = await new AxeBuilder({ page: app.page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}: ${id}: ${html}`))).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  test(`no view has an axe violation in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(colorScheme === "light" ? { width: 390, height: 844 } : { width: 1366, height: 768 });
    const check = (view) => expectNoViolations(app, view);
    await app.open("/connect-four#moves=415263");
    await app.press("Options");
    await page.getByRole("switch", { name: "Analysis" }).click();
    await check("options");
    await app.press("Close");
    await expect(page.locator(".value")).toHaveCount(7);
    await check("analysis");
    await app.keys("3", "7", "7");
    await app.open("/connect-four#moves=1212121");
    await app.press("Rules");
    await check("rules");
    await app.press("Close", "Review");
    await expect(app.turningPoint).toBeVisible();
    await check("review");
    await app.press("Try again");
    await check("retry");
    await app.open(boardLink(1024, 1024, 2, 4));
    await app.keys("ArrowLeft");
    await app.press("Hint");
    await expect(app.status).toContainText("Hint:");
    await check("win and hint");
    await app.press("Options", "Autoplay", "Pause");
    await check("autoplay");
    await app.press("Options");
    await app.link("Review this game").click();
    await expect(app.turningPoint).toBeVisible();
    await check("2048 review");
    for (const route of [
      "/",
      "/practice",
      "/connect-four/drills",
      "/connect-four/puzzle",
      "/2048/replay#seed=7&moves=LU",
      "/2048#seed=x",
      "/games",
    ]) {
      await app.open(route);
      await expect(page.getByText("Fetching")).toHaveCount(0);
      await check(route);
    }
    for (const names of [
      ["Records"],
      ["Settings"],
      ["Open or import", "Open"],
      ["Close", "Settings", "Keyboard shortcuts"],
    ]) {
      await app.press(...names);
      await check(names.join());
    }
  });
}

test("both games can be played to the end through the accessibility tree alone", async ({ app }) => {
  const activate = (control) => control.dispatchEvent("click");
  await app.open("/connect-four");
  for (const [index, column] of [..."1212121"].entries()) {
    await activate(app.column(column));
    await expect(app.status).toContainText(
      `${index % 2 ? "Yellow" : "Red"} dropped in column ${column}, row ${(index >> 1) + 1}`,
    );
  }
  expect(await app.board.getByRole("row").last().ariaSnapshot()).toContain('cell "red, winning"');

  await app.open("/2048#board=2,2,0,0,0,0,0,0,0&seed=1");
  await activate(app.button("Slide Left"));
  await expect(app.status).toContainText(/Left made 4; new [24] at row \d, column \d/);
  for (let turn = 0; !(await app.status.ariaSnapshot()).includes("Game over"); turn++) {
    await activate(app.button(`Slide ${ARROWS[turn % 4].slice(5)}`));
  }
  expect(await app.board.ariaSnapshot()).not.toContain("empty");
});

test("fast input is announced at its start and its end only", async ({ app, page }) => {
  await page.clock.install();
  await app.open("/2048#seed=5&size=6");
  await page.clock.pauseAt(Date.now() + 600_000);
  const heard = new Set();
  for (let turn = 0; turn < 20; turn++) {
    await app.keys(ARROWS[turn % 4]);
    await page.clock.runFor(100);
    heard.add(await app.status.textContent());
  }
  expect([...heard]).toEqual([expect.stringMatching(/^Left/)]);
  await page.clock.runFor(400);
  await expect(app.status).toContainText(/^Up/);
});

test("a sheet holds the focus and gives it back, and a button that goes does not take it along", async ({
  app,
  page,
}) => {
  await app.open(boardLink(1024, 1024));
  await app.button("Options").focus();
  await app.keys("Enter");
  await expect(app.button("Close")).toBeFocused();
  await app.keys("Tab", "Tab", "Escape");
  await expect(app.button("Options")).toBeFocused();
  await app.keys("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await app.keys("Escape", "ArrowLeft");
  await app.button("Keep going").focus();
  await app.keys("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

test("in forced colours the discs keep theirs", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("/connect-four#moves=45");
  const colours = await page
    .locator(".pieces i")
    .evaluateAll((discs) => discs.map((disc) => getComputedStyle(disc).backgroundColor));
  expect(colours).toEqual(["rgb(217, 58, 43)", "rgb(247, 197, 47)"]);
});

test("sounds and haptics are off until they are turned on", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    OscillatorNode.prototype.start = () => window.felt.push("sound");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => window.felt.push("buzz") > 0;
  });
  await app.open("/connect-four");
  await app.keys("4");
  await app.press("Settings");
  for (const name of ["Sounds", "Haptics"]) await page.getByRole("switch", { name }).click();
  await app.press("Close");
  expect(await page.evaluate(() => window.felt)).toEqual([]);
  await app.keys("4");
  expect(await page.evaluate(() => window.felt)).toEqual(["sound", "buzz"]);
});
