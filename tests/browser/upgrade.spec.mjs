// From the last release's real build to this one. `scripts/build-released` makes that build.
import { ARROWS, expect, test } from "./support/fixtures.mjs";
import { test as liveTest } from "./support/live.mjs";
import { acceptUpdate, buildOf, controlled, deploy, goOffline, keptPaths, NETWORK_ERRORS } from "./support/network.mjs";

const released = process.env.RELEASED_SITE;
test.skip(!released, "RELEASED_SITE does not name the last release's build");
test.use({ allowedErrors: NETWORK_ERRORS });

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a streak goes on across the upgrade", async ({ app, page, site }) => {
    const current = site.folder;
    const playDaily = async (day) => {
      await page.clock.setFixedTime(new Date(`${day}T12:00:00`));
      await app.open("/2048/daily");
      await app.keys(ARROWS, ARROWS);
      await expect(app.score).not.toHaveText("0");
      await app.open("/");
    };
    site.folder = released;
    await playDaily("2027-03-01");
    await playDaily("2027-03-02");
    await controlled(page);
    await deploy(app, current);
    await acceptUpdate(app);
    const today = page.getByRole("region", { name: "Today" });
    await expect(today).toContainText("Streak: 2 days");
    await playDaily("2027-03-03");
    await expect(today).toContainText("Streak: 3 days");
  });

  test("games under way, their history and the settings outlive the upgrade", async ({ app, page, site }) => {
    const current = site.folder;
    site.folder = released;
    await app.open("/connect-four");
    await app.keys([..."1212121"]);
    await app.press("New game", "Settings", "Dark", "Close");
    await app.keys([..."4453"]);
    await app.expectDiscs(4);
    const discs = await app.cells();
    await controlled(page);
    const other = await app.secondTab("/2048#seed=7");
    await other.keys(ARROWS, ARROWS, ARROWS);
    const [tiles, score] = [await other.tiles(), await other.score.textContent()];
    await other.keys("ArrowLeft", "ArrowDown");
    const ahead = await other.tiles();
    await other.press("Undo", "Undo");
    expect(await other.tiles()).toEqual(tiles);
    expect(await page.evaluate(() => fourfold.keep("all"))).toBe(0);
    const idle = await app.secondTab("/games/");
    await idle.open("/");
    const oldBuild = await buildOf(page);

    await deploy(app, current);
    await acceptUpdate(app);
    expect(await buildOf(page)).not.toBe(oldBuild);
    expect(await app.cells()).toEqual(discs);
    await expect(page.locator("html")).toHaveClass(/dark/);
    // Whoever had everything for offline use still has.
    expect((await keptPaths(page)).filter((path) => /-2048\.(coach|weights)$/.test(path))).toHaveLength(2);

    // The HTTP cache still has the release's page for this route, which would find no games.
    const list = await app.secondTab("/games/");
    expect(await buildOf(list.page)).not.toBe(oldBuild);
    await list.page.close();

    // A tab of the release can still open a page, and use an engine, whose code the host has lost.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await idle.link("2048").click();
    await expect(idle.score).toHaveText(score);
    // Its saves have been migrated, so it begins another game, which is migrated in its turn.
    await idle.link("Connect Four").click();
    await idle.expectDiscs(0);
    await idle.keys("7");
    await idle.press("Hint");
    await expect(idle.status).toContainText("Hint");
    await idle.page.close();

    // The release's service worker is still in charge, and serves the new build offline.
    await goOffline(page, site);
    await acceptUpdate(other);
    expect(await other.tiles()).toEqual(tiles);
    await expect(other.score).toHaveText(score);
    await other.keys("Control+y", "Control+y");
    await expect.poll(() => other.tiles()).toEqual(ahead);
    await app.keys("4");
    await app.reload();
    await app.expectDiscs(5);
    await app.press("Hint");
    await expect(app.status).toContainText("Hint");
    await app.open("/games");
    await expect(page.getByRole("listitem").filter({ hasText: /Red w[io]n/ })).toHaveCount(1);
    await expect(page.getByRole("heading", { name: "Unfinished after 1 move" })).toBeVisible();
    await expect(page.getByRole("listitem")).toHaveCount(4);
  });
});

liveTest("a live match that the release began is finished after both have updated", async ({ room }) => {
  const options = { serviceWorkers: "allow" };
  const [host, guest] = [await room.device(options), await room.device(options)];
  const current = host.site.folder;
  const drop = async (columns, played) => {
    for (const [index, column] of [...columns].entries()) {
      await [guest, host][index % 2].column(column).click();
      for (const player of [host, guest]) await player.expectDiscs(played + index + 1);
    }
  };
  for (const { site } of [host, guest]) site.folder = released;
  await (await host.open("/connect-four")).press("Options", "Invite a friend");
  await host.name.fill("Ann");
  await guest.follow(await host.invitation.inputValue());
  await expect(host.invitation).toBeHidden();
  await drop("1212", 0);

  for (const player of [host, guest]) {
    await controlled(player.page);
    await deploy(player, current);
    await acceptUpdate(player);
    await player.expectDiscs(4);
  }
  await expect(guest.main).toContainText("Ann is here");
  await drop("121", 4);
  await expect(guest.result).toContainText("You won");
  await host.open("/games");
  await expect(host.pastGames).toHaveCount(1);
  await expect(host.pastGames).toContainText(/lost/i);
});
