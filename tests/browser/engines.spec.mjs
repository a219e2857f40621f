import { boardLink, expect, test } from "./support/fixtures.mjs";

test.describe("Connect Four", () => {
  // One level needs no book, and the other does.
  for (const level of ["rookie", "perfect"]) {
    test(`${level} takes a win`, async ({ app }) => {
      await app.open(`/connect-four#moves=112233&vs=${level}`);
      await expect(app.status).toContainText("Red wins");
    });
  }

  test("a double click drops one disc, and undo takes back the pair", async ({ app }) => {
    await app.open("/connect-four");
    await app.choose("Computer");
    // Both clicks in one task, so that no reply can come between them however slow the machine.
    await app.column(1).evaluate((column) => [column.click(), column.click()]);
    await expect(app.status).toContainText(/Yellow dropped.*Your turn/);
    await app.expectDiscs(2);
    await app.press("Undo");
    await app.expectDiscs(0);
    await app.press("Redo");
    await app.expectDiscs(2);
  });

  test("the level and who starts can be chosen", async ({ app }) => {
    await app.open("/connect-four");
    await app.choose("Computer", "Perfect", "The computer");
    await app.expectDiscs(1);
    expect((await app.cells())[38]).toBe("yellow");
    await expect(app.button("Undo")).toHaveCount(0);
  });

  for (const [name, interrupt] of [
    ["undo", (app) => app.press("Undo")],
    ["a new game", (app) => app.press("New game")],
    ["a change of route", (app) => app.link("2048").click()],
  ]) {
    test(`a reply that comes after ${name} is dropped`, async ({ app, page }) => {
      await page.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          window.release = () =>
            new Promise((resolve) => {
              this.addEventListener("message", ({ data }) => data[0] === "done" && resolve());
              post.call(this, message);
            });
        };
        // The worker lives on, so that its reply really does arrive.
        Worker.prototype.terminate = () => {};
      });
      await app.installClock();
      await app.open("/connect-four");
      await app.choose("Computer", "You");
      await app.keys("4");
      await page.waitForFunction(() => window.release);
      await interrupt(app);
      await expect(app.status).not.toContainText("thinking");
      const [cells, saves] = [await app.cells(), await app.saves()];
      await page.evaluate(() => window.release());
      await page.clock.runFor(2000);
      expect([await app.cells(), await app.saves()]).toEqual([cells, saves]);
    });
  }

  test("a hint marks a column and says why, and analysis values every column", async ({ app, page }) => {
    await app.open("/connect-four#moves=11223");
    await app.press("Hint");
    await expect(app.status).toContainText(/Hint: .*olumn 4/);
    await expect(page.locator(".mark.suggested")).toHaveCount(1);
    await app.press("Options");
    await page.getByRole("switch", { name: /column/i }).click();
    await app.press("Close");
    await expect(page.locator(".value")).toHaveCount(7);
    await expect(app.column(1)).toHaveAccessibleName(/^Column 1, Loss/);
  });

  test("an unsolved position is called an estimate", async ({ app }) => {
    await app.open("/connect-four#size=9x6");
    await app.press("Hint");
    await expect(app.status).toContainText("estimate");
  });
});

test.describe("2048", () => {
  test("a hint shows the best move and a risk, and marks the game assisted", async ({ app, page }) => {
    const choices = page.getByRole("group", { name: "How the moves compare" }).getByRole("button");
    await app.open(boardLink(512, 256, 128, 64, 32, 8, 16, 4, 2, 32, 8, 128, 0, 16, 64, 32));
    await app.press("Hint");
    await expect(page.locator(".pointer:not(.played)")).toHaveAttribute("data-direction", "down");
    await expect(choices.filter({ hasText: "Left" })).toContainText(/risk|ends game/);
    await app.open("/2048#seed=1&size=5");
    await expect(page.getByText("assisted")).toHaveCount(0);
    await app.press("Hint");
    await expect(choices).toHaveCount(4);
    await expect(page.getByText("assisted")).toBeVisible();
  });

  test("autoplay steps, runs flat out past 2048, and gives way to any key", async ({ app }) => {
    await app.open("/2048#seed=3");
    // No move is made at another speed, so the game is the same in every run.
    const release = await app.hold(/worker\.js/);
    await app.press("Options", "Autoplay", "Speed: Steady", "Speed: Fast");
    release();
    const sum = async () => (await app.tiles()).reduce((sum, tile) => sum + tile);
    // Well past the goal, since a pause in the moves just after it shows the win.
    await expect.poll(sum, { timeout: 120_000 }).toBeGreaterThan(2300);
    await app.keys("x");
    await expect(app.button("Play")).toBeVisible();
    expect(await app.tiles()).toContain(2048);
    await app.expectDrawnToMatch();
    const before = await sum();
    await app.press("Step");
    await expect.poll(sum).toBeGreaterThan(before);
    expect(await sum()).toBeLessThanOrEqual(before + 4);
  });
});
