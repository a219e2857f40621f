// Each player has a browser profile of their own, and each test a real broker, all on loopback.
import AxeBuilder from "@axe-core/playwright";
import { LivePeer, sideWith } from "../../scripts/support/live-peer.mjs";
import { ARROWS, test as plainTest } from "./support/fixtures.mjs";
import { expect, test } from "./support/live.mjs";

/** The guest starts. */
async function drop(players, columns, played = 0) {
  for (const [index, column] of [...columns].entries()) {
    await players[index % 2].column(column).click();
    for (const player of players) await player.expectDiscs(played + index + 1);
  }
}

async function meet(room, route = "/connect-four") {
  const [host, guest] = [await room.device(), await room.device()];
  const link = await host.invite(route, "Ann");
  await guest.join(link);
  await expect(host.invitation).toBeHidden();
  return { host, guest, link };
}

async function wholeGame(room) {
  const { host, guest } = await meet(room);
  await expect(guest.main).toContainText("Ann invited you. You play yellow.");
  await expect(guest.friend).toContainText("Here");
  await expect(guest.page).toHaveTitle(/Your turn/);
  await expect(host.page).not.toHaveTitle(/Your turn/);
  await expect(host.column(1)).toHaveAttribute("aria-disabled", "true");
  await host.keys("7");
  await expect(guest.page.getByRole("button", { name: /Hint|Review|Undo/ })).toHaveCount(0);
  await drop([guest, host], "1212121");
  for (const player of [host, guest]) await expect(player.status).toHaveText(/Yellow wins$/);
  await expect(guest.result).toContainText("You won");
  return { host, guest };
}

test("a whole game, a rematch that the other starts, a resignation, and both saves", async ({ room }) => {
  const { host, guest } = await wholeGame(room);
  await host.press("Rematch");
  await expect(guest.result).toContainText("Ann wants a rematch");
  await guest.press("Rematch");
  await host.expectDiscs(0);
  await drop([host, guest], "44");
  await guest.press("Resign", "Yes, resign");
  await expect(host.status).toHaveText(/Red wins$/);
  await expect(host.result).toContainText("1–1");
  await host.press("Review");
  await expect(host.page).toHaveURL(/\/connect-four\/review\/?#moves=44/);
  await expect(guest.friend).toContainText("Away");
  await host.link("Fourfold").click();
  await host.page.getByRole("link", { name: /with a friend Rematch/ }).click();
  await expect(guest.friend).toContainText("Here");
  for (const player of [host, guest]) {
    await player.open("/games");
    await expect(player.pastGames).toHaveCount(2);
  }
  await expect(guest.pastGames.last().getByRole("heading")).toHaveText(/Beat Ann/);
});

test.describe("against Mosquitto", () => {
  test.skip(!process.env.TEST_MOSQUITTO, "set TEST_MOSQUITTO=1 where Mosquitto is installed");
  test.use({ brokerOptions: ["--mosquitto"] });
  test("a whole game", ({ room }) => wholeGame(room).then(() => {}));
});

test("the friend joins while the host is away, a third watches, and a take-back needs consent", async ({ room }) => {
  const [host, guest, watcher] = [await room.device(), await room.device(), await room.device()];
  const link = await host.invite("/connect-four", "Ann");
  await room.hearsName(link, "Ann");
  await host.open("/");
  await guest.join(link);
  await expect(guest.friend).toHaveText(/Ann\s*Away/);
  await guest.column(4).click();
  await watcher.page.goto(watcher.own(link));
  await expect(watcher.main).toContainText("you are watching");
  await watcher.expectDiscs(1);
  await watcher.keys("1");

  await host.page.getByRole("link", { name: "Connect Four with a friend" }).click();
  await host.expectDiscs(1);
  await drop([host, guest], "35", 1);
  await guest.press("Take back");
  await host.press("Decline");
  await expect(guest.main).toContainText("Ann would rather play on");
  await host.press("Take back");
  await guest.press("Accept");
  for (const device of [host, guest, watcher]) await device.expectDiscs(1);
  expect(await watcher.cells()).toEqual(await host.cells());
  expect(await watcher.stored("progress:seat:")).toEqual([]);
});

test("a reload, a cut network and a broker that has lost its memory lose nothing", async ({ room }) => {
  const { host, guest } = await meet(room);
  await drop([guest, host], "44");
  await guest.reload();
  await drop([guest, host], "33", 2);

  guest.line.cut();
  await expect(guest.main).toContainText("out of reach");
  await expect(host.friend).toContainText("Away");
  await guest.column(1).click();
  await guest.reload();
  guest.line.mend();
  await host.expectDiscs(5);

  await room.stopBroker();
  await host.column(1).click();
  await room.startBroker();
  await guest.expectDiscs(6);
  await drop([guest, host], "77", 6);
  await expect(host.friend).toContainText("Here");
});

test("with the broker down, Connect Four goes on by link, and is live again when it is back", async ({ room }) => {
  await room.stopBroker();
  const [host, guest] = [await room.device(), await room.device()];
  await guest.page.goto(guest.own(await host.invite("/connect-four", "Ann")));
  await guest.press("Play by link");
  for (const [index, [from, to]] of [
    [guest, host],
    [host, guest],
  ].entries()) {
    await from.column(4).click();
    await to.page.goto(to.own((await from.shared("Send move")).split("\n").at(-1)));
    await to.expectDiscs(index + 1);
    await expect(to.page).not.toHaveURL(/side=/);
  }
  await room.startBroker();
  await drop([guest, host], "12", 2);
});

test("two tabs of one device share its seat", async ({ room }) => {
  const { host, guest, link } = await meet(room);
  const other = await guest.secondTab(link.slice(link.indexOf("/connect-four")));
  await drop([guest, host], "44");
  await other.expectDiscs(2);
  await drop([other, host], "33", 2);
  await other.page.close();
  await drop([guest, host], "11", 4);
  await expect(host.friend).toContainText("Here");
});

test("a race to a tile, on the same tiles and with the friend's board in view", async ({ room }) => {
  const { host, guest } = await meet(room, "/2048/live#new&goal=64");
  expect(await guest.tiles()).toEqual(await host.tiles());
  await guest.keys(ARROWS, ARROWS);
  await expect.poll(() => host.friendsTiles()).toEqual(await guest.tiles());
  await expect(host.page.getByRole("button", { name: /Hint|Review|Undo|Autoplay/ })).toHaveCount(0);
  await guest.open("/games");
  await guest.page.getByRole("region", { name: "Live games" }).getByRole("link", { name: "The race is on" }).click();
  await expect.poll(() => guest.tiles()).toEqual(await host.friendsTiles());
  while (!(await guest.tiles()).includes(64)) await guest.keys(ARROWS);
  await expect(guest.result).toContainText("You won");
  await expect(host.result).toContainText("Your friend won");
  const finalTiles = await guest.tiles();
  for (const player of [host, guest]) await player.press("Rematch");
  await expect.poll(() => guest.tiles()).not.toEqual(finalTiles);
  await expect.poll(() => host.tiles()).toEqual(await guest.tiles());
  for (const player of [host, guest]) await expect((await player.open("/games")).pastGames).toHaveCount(1);
});

test("a race for points ends after three minutes, reload or not", async ({ room }) => {
  const { host, guest } = await meet(room, "/2048");
  await host.keys(ARROWS, ARROWS, ARROWS);
  await expect(guest.page.getByRole("timer")).not.toHaveText("3:00");
  for (const player of [host, guest]) {
    await player.page.clock.setSystemTime(Date.now() + 181_000);
    await player.reload();
  }
  await expect(host.result).toContainText("You won");
  await expect(guest.result).toContainText("Ann won");
  await expect(host.page.getByRole("timer")).toHaveText("0:00");
  await guest.open("/games");
  await expect(guest.pastGames).toContainText(/Lost.*Ann/);
});

test("a name stays text, a move out of turn is ignored, and a newer version asks for an update", async ({ room }) => {
  const host = await room.device({ viewport: { width: 320, height: 568 } });
  const link = await host.invite("/connect-four", "Ann");
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);
  const friend = await room.connect(new LivePeer("connect-four", link.match(/room=(\w+)/)[1]));
  const [terms, name] = ["size=7x6&starts=yellow", "<b>Bo</b> & {$name} 🙂"];
  friend.publish(sideWith(terms, "4", { name }));
  await host.expectDiscs(1);
  await expect(host.friend).toContainText(name);
  friend.publish(sideWith(terms, "44", { name }));
  await expect(host.main).toContainText("did not fit this game");
  friend.publish({}, 2);
  await expect(host.button("Update")).toBeVisible();
  expect(await host.discCount()).toBe(1);
  await host.settled();
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);
  expect(await host.page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
});

test("nothing is fetched or called until a player invites or joins, and a cut link says so", async ({ room }) => {
  const device = await room.device();
  await (await device.open("/connect-four")).column(4).click();
  await device.expectDiscs(1);
  expect(device.site.sent.filter(({ path }) => path.includes("live"))).toEqual([]);
  await device.open("/connect-four/live");
  await expect(device.link("Invite a friend")).toBeVisible();
  await device.open("/2048/live#room=0123456789abcdef");
  await expect(device.alert).toContainText("cut short");
  expect(device.line.calls).toBe(0);
});

plainTest("with no broker, an invitation is a game by link", async ({ app, browser }) => {
  const friend = new app.constructor(await browser.newPage({ serviceWorkers: "block" }), app.site);
  const invitation = async (game) => {
    await (await app.open(game)).press("Options", "Invite a friend");
    const link = await app.page.getByRole("textbox", { name: "Invitation" }).inputValue();
    await app.reload();
    await expect(app.page.getByRole("textbox", { name: "Invitation" })).toHaveValue(link);
    await app.link("Go to the game").click();
    await friend.open(link.slice(app.site.url.length));
  };
  await invitation("/connect-four");
  await friend.column(4).click();
  await app.page.goto((await friend.shared("Send move")).split("\n").at(-1));
  await app.expectDiscs(1);
  await invitation("/2048");
  await expect.poll(() => app.tiles()).toEqual(await friend.tiles());
  await friend.page.close();
});
