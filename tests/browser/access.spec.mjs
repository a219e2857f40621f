import AxeBuilder from "@axe-core/playwright";
import { ARROWS, boardLink, expect, test } from "./support/fixtures.mjs";
import { cell, drillsLink, LONG_2048_GAME, MISSED_BLOCK, openReview, THREE_CARDS } from "./support/study.mjs";

async function expectNoViolations(app, view) {
  await expect(app.page.locator(".loading")).toHaveCount(0);
  await app.settled();
  // The site has no frames, so axe needs no second page in which to gather their results.
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}: ${id}: ${html}`))).toEqual([]);
}

/** Runs in the page: the contrast of a button's words with its face, once both are laid over the page's colour. */
function contrastOf(button) {
  const { color, backgroundColor, opacity } = getComputedStyle(button);
  const paint = new OffscreenCanvas(1, 1).getContext("2d");
  const luminance = (...layers) => {
    const behind = getComputedStyle(document.documentElement).backgroundColor;
    for (const [fillStyle, globalAlpha = 1] of [[behind], ...layers, [behind, 1 - opacity]]) {
      Object.assign(paint, { fillStyle, globalAlpha }).fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map((part) =>
      part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ratio = luminance([backgroundColor], [color]) / luminance([backgroundColor]);
  return Math.max(ratio, 1 / ratio);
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
    await app.press("Options", "Rules");
    await check("rules");
    await app.press("Close", "New game", "Options", "Computer");
    await check("levels");
    await app.press("Close");
    await check("whom to play");
    await app.press("Pip", "New game");
    await app.choose("Two players");
    await app.keys([..."1212121"]);
    await check("result");
    await app.press("Review");
    await expect(app.turningPoint).toBeVisible();
    await check("review");
    await app.press("Try again");
    await check("retry");
    await app.open(boardLink(1024, 1024, 2, 4));
    await app.keys("ArrowLeft");
    await check("2048 result");
    await app.press("Hint");
    await expect(app.status).toContainText("Hint:");
    await check("win and hint");
    await app.press("Options", "Autoplay", "Pause");
    await check("autoplay");
    await openReview(app, THREE_CARDS[2048]);
    await check("2048 review");
    await app.press("Analysis");
    await expect(page.getByRole("group", { name: "How the moves compare" }).locator(".primary")).toBeVisible();
    await check("2048 analysis");
    await page.getByRole("switch", { name: "Place each new tile myself" }).click();
    await app.keys(ARROWS);
    await expect(cell(page, 1, 1)).toBeVisible();
    await check("placing a tile");
    await openReview(app, `${MISSED_BLOCK}&me=yellow`);
    await drillsLink(page).click();
    await app.press("Show answer", "Finish");
    await check("a round's finish");
    await app.open("/connect-four#moves=121212&vs=beginner&computer=yellow");
    await app.keys("1");
    await app.open("/connect-four/analysis#moves=121212");
    await expect(page.getByRole("table", { name: /^What you played here/ })).toContainText("Win");
    await check("explorer");
    for (const route of [
      "/",
      "/calendar",
      "/learn",
      "/learn#lesson=corner",
      "/practice",
      "/connect-four/analysis#moves=44&edit=",
      "/2048/analysis#seed=7&play=",
      "/connect-four/puzzle",
      "/2048/replay#seed=7&moves=LU",
      "/2048#seed=x",
      "/games",
    ]) {
      await app.open(route);
      await expect(page.locator(".loading, .download")).toHaveCount(0);
      await check(route);
    }
    const menu = colorScheme === "light" ? ["Menu"] : [];
    for (const names of [["Records"], ["Open or import"], ["Close", ...menu, "Settings"], ["Keyboard shortcuts"]]) {
      await app.press(...names);
      await check(names.join());
    }
  });

  // axe passes over whatever is disabled.
  test(`the editor's disabled Analyse can be read in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("/2048/analysis");
    await app.press("Edit", "Clear");
    await expect(app.button("Analyse")).toBeDisabled();
    await app.settled();
    expect(await app.button("Analyse").evaluate(contrastOf)).toBeGreaterThanOrEqual(3);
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
  await app.installClock();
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
  await expect(page.locator(".below")).toBeFocused();
});

test("the viewer keeps the focus on a button that stays, and on Play as it turns into Pause", async ({ app }) => {
  await app.open(`/2048/replay#${LONG_2048_GAME}&at=0-5`);
  for (const [name, then = name] of [["Next"], ["End"], ["Play", "Pause"], ["Pause", "Play"]]) {
    await app.button(name).press("Enter");
    await expect(app.button(then), name).toBeFocused();
  }
});

test("the viewer keeps the focus within the page when a button goes", async ({ app, page }) => {
  await openReview(app, MISSED_BLOCK);
  await app.turningPoint.getByRole("button").press("Enter");
  await expect(app.turningPoint.getByRole("button")).toBeFocused();
  for (const [name, then] of [
    ["Try again", "Show answer"],
    ["Show answer", "Now you try"],
    ["Back to the game", "Analysis"],
    ["Analysis", "Play on"],
    ["Edit", "Cancel"],
    ["Cancel", "Edit"],
  ]) {
    await app.button(name).press("Enter");
    await expect(app.button(then)).toBeVisible();
    await expect(page.locator("main:focus-within"), name).toBeVisible();
  }
});

test("an Enter too many on Undo drops no disc, and an ending is one Tab from its main button", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys("4", "5");
  await app.button("Undo").focus();
  await app.keys("Enter", "Enter", "Enter", "Enter");
  await app.expectDiscs(0);

  await app.keys("ArrowLeft", ..."1212121", "Tab");
  await expect(app.button("Play again")).toBeFocused();
});

test("the focus returns from a sheet that another sheet opened", async ({ app, page }) => {
  await app.open("/2048");
  for (const [opener, inner] of [
    ["Settings", "Keyboard shortcuts"],
    ["Settings", "Open or import"],
    ["Options", "Rules"],
  ]) {
    await app.button(opener).press("Enter");
    await app.button(inner).press("Enter");
    await expect(app.button(inner)).toHaveCount(0);
    await expect(page.locator("dialog[open] :focus")).toHaveCount(1);
    await app.keys("Escape");
    await expect(app.button(opener)).toBeFocused();
  }
});

test("a Russian keyboard's question mark, on the key of 7, asks for help and drops no disc", async ({ app, page }) => {
  await app.open("/connect-four");
  await page.locator("main").dispatchEvent("keydown", { key: "?", code: "Digit7", shiftKey: true });
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
  await expect(page.locator(".pieces .piece")).toHaveCount(0);
});

test("a move that does nothing is spoken, until the next one", async ({ app, page }) => {
  for (const [route, refused, words, allowed] of [
    [boardLink(2, 4), ["ArrowLeft"], "Nothing can slide that way.", "ArrowDown"],
    ["/connect-four", [..."4444444"], "Column 4 is full.", "1"],
  ]) {
    const said = page.locator("[aria-live]").filter({ hasText: words });
    await app.open(route);
    await app.keys(refused);
    await expect(said).toHaveCount(1);
    await app.keys(allowed);
    await expect(said).toHaveCount(0);
  }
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
    AudioContext.prototype.resume = async () => {};
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    navigator.vibrate = () => window.felt.push("buzz") > 0;
  });
  await app.open("/connect-four");
  await app.keys("4");
  await app.press("Settings");
  for (const name of ["Sounds", "Haptics"]) await page.getByRole("switch", { name }).click();
  await app.press("Close");
  expect(await page.evaluate(() => window.felt)).toEqual([]);
  await app.keys("4");
  expect(await page.evaluate(() => window.felt)).toEqual(["buzz", "sound"]);
});
