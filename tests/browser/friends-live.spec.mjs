// Each player has a browser profile of their own, and each test a real broker, all on loopback.
import AxeBuilder from "@axe-core/playwright";
import { LivePeer, sideWith } from "../../scripts/support/live-peer.mjs";
import { ARROWS } from "./support/fixtures.mjs";
import { expect, test } from "./support/live.mjs";

/** The guest starts. */
async function drop(players, columns, played = 0) {
  for (const [index, column] of [...columns].entries()) {
    await players[index % 2].column(column).click();
    for (const player of players) await player.expectDiscs(played + index + 1);
  }
}

async function meet(room, route = "/connect-four", options = {}) {
  const [host, guest] = [await room.device(options), await room.device(options)];
  const link = await host.invite(route, "Ann");
  await guest.join(link, "Bo");
  await expect(host.invitation).toBeHidden();
  return { host, guest, link };
}

async function wholeGame(room, options) {
  const { host, guest } = await meet(room, "/connect-four", options);
  await expect(guest.main).toContainText("Ann is here. You play yellow.");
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

test("a whole game, a reaction, a rematch that the other starts, a resignation, and both saves", async ({ room }) => {
  const { host, guest } = await wholeGame(room);
  await host.press("Rematch");
  await expect(guest.result).toContainText("Ann wants a rematch");
  await guest.press("Rematch");
  await host.expectDiscs(0);
  await drop([host, guest], "44");
  await guest.press("React", "🙈 Oops");
  await expect(host.main).toContainText("Bo: 🙈 Oops");
  await guest.press("Resign", "Yes, resign");
  await expect(host.status).toHaveText(/Red wins$/);
  await expect(host.page.getByRole("group", { name: "Match" })).toHaveText("You 1 – Bo 1");
  await host.press("Review");
  await expect(host.page).toHaveURL(/\/connect-four\/review\/?#moves=44&me=red/);
  for (const player of [host, guest]) await expect((await player.open("/games")).pastGames).toHaveCount(2);
  await expect(guest.pastGames.last().getByRole("heading")).toHaveText(/Beat Ann/);
});

test.describe("against Mosquitto with a login", () => {
  test.skip(!process.env.TEST_MOSQUITTO, "set TEST_MOSQUITTO=1 where Mosquitto is installed");
  test.use({ brokerOptions: [["--mosquitto", "--login", "site:p@ss"], { scope: "test" }] });

  test("a whole game, and a wrong login is named and not tried again at once", async ({ room }) => {
    const [refused, began] = [await room.device({ login: "site:wrong" }), Date.now()];
    await refused.invite("/connect-four", "Cy");
    await refused.press("Close");
    await expect(refused.main).toContainText("refuses this site’s login");
    await wholeGame(room, { login: "site:p%40ss" });
    // A refused login waits at least 30 s, which a game can take on a busy machine.
    expect(refused.line.calls).toBeLessThanOrEqual(Math.ceil((Date.now() - began) / 30_000));
  });
});

test("looking takes no seat, the host frees one, and a seat is carried to another browser", async ({ room }) => {
  const [host, chatApp, browser] = [await room.device(), await room.device(), await room.device()];
  const link = await host.invite("/connect-four", "Ann");
  await chatApp.follow(link);
  await expect(chatApp.status).toContainText("Ann invites you");
  expect(await chatApp.stored("progress:seat:")).toEqual([]);
  await chatApp.press("Join");
  await host.press("Options", "Free the seat");
  await expect(chatApp.main).toContainText("The host has freed your seat");

  await chatApp.press("Join");
  await drop([chatApp, host], "44");
  await browser.join(await chatApp.sentLink("Options", "Continue in another browser", "Send link"));
  await expect(browser.page).not.toHaveURL(/key=/);
  await drop([browser, host], "35", 2);
  await chatApp.expectDiscs(4);
});

test("the friend joins while the host is at home, a third watches, and a take-back needs consent", async ({ room }) => {
  const [host, guest, watcher] = [await room.device(), await room.device(), await room.device()];
  const link = await host.invite("/connect-four", "Ann");
  await host.press("Close");
  await host.goHome();
  await guest.join(link, "Bo");
  await expect(guest.main).toContainText("Ann is away");
  await guest.column(4).click();
  await watcher.follow(link);
  await expect(watcher.main).toContainText("You are watching");
  await watcher.keys("1");

  await host.today.getByRole("link", { name: "Connect Four with Bo Your turn" }).click();
  await host.expectDiscs(1);
  await drop([host, guest], "35", 1);
  await guest.press("Take back");
  await host.press("Decline");
  await expect(guest.main).toContainText("Ann would rather play on");
  await host.press("Take back");
  await guest.press("Accept");
  for (const device of [host, guest, watcher]) await device.expectDiscs(1);
  expect(await watcher.stored("progress:seat:")).toEqual([]);
});

test("a move made without a network goes from any page, and the site says so until it has", async ({ room }) => {
  const { host, guest } = await meet(room);
  await drop([guest, host], "1212");
  guest.line.cut();
  await guest.column(1).click();
  await expect(guest.main).toContainText("Not sent yet");
  await guest.goHome();
  await expect(guest.today).toContainText("Not sent yet");
  guest.line.mend();
  await host.expectDiscs(5);
  await host.column(2).click();
  await guest.today.getByRole("link", { name: /Your turn/ }).click();

  await guest.expectDiscs(6);
  guest.line.cut();
  await guest.column(1).click();
  await guest.open("/2048");
  await expect(guest.alert).toContainText("has not been sent yet");
  guest.line.mend();
  await expect(host.result).toContainText("Bo won");
  await expect(guest.main).toContainText("Your move has been sent");
});

test("a win that the broker has forgotten is sent again from the winner's next visit", async ({ room }) => {
  const { host, guest, link } = await meet(room);
  await drop([guest, host], "121212");
  await host.page.goto("about:blank");
  await guest.column(1).click();
  await expect.poll(async () => (await guest.stored("progress:seat:"))[0].awaits).toBe("Rematch");
  await guest.page.goto("about:blank");
  await room.stopBroker();
  await room.startBroker();
  await guest.open("/learn");
  await host.follow(link);
  await expect(host.result).toContainText("Bo won");
  await expect.poll(async () => (await guest.stored("progress:seat:"))[0].listens).toBe(false);
});

test("with the broker down, Connect Four goes on by link, and is live again when it is back", async ({ room }) => {
  await room.stopBroker();
  const [host, guest] = [await room.device(), await room.device()];
  await guest.join(await host.invite("/connect-four", "Ann"));
  for (const [index, [from, to]] of [
    [guest, host],
    [host, guest],
  ].entries()) {
    await from.column(4).click();
    await to.follow(await from.sentLink("Send move"));
    await to.expectDiscs(index + 1);
  }
  await room.startBroker();
  await drop([guest, host], "12", 2);
});

test("of two tabs that move at the same instant, one move stands everywhere", async ({ room }) => {
  const { host, guest, link } = await meet(room);
  const other = await guest.secondTab(link.slice(link.indexOf("/connect-four")));
  await drop([guest, host], "44");
  await other.expectDiscs(2);
  await Promise.all([guest.column(1).dispatchEvent("click"), other.column(7).dispatchEvent("click")]);
  const boards = async () => new Set(await Promise.all([host, guest, other].map(async (it) => `${await it.cells()}`)));
  await host.expectDiscs(3);
  await expect.poll(async () => (await boards()).size).toBe(1);
  await other.page.close();
  await drop([host, guest], "33", 3);
});

test("three race to a tile from the home page, on terms that are chosen first", async ({ room }) => {
  const [host, guest, third] = [await room.device(), await room.device(), await room.device()];
  await (await host.open("/")).link("Race").click();
  await host.press("4×2", "64");
  await host.link("Invite a friend").click();
  const link = await host.invitation.inputValue();
  expect(link).toContain("size=4x2&goal=64");

  await host.name.pressSequentially("Da");
  await guest.join(link.replace("size=4x2", "size=6"), "Bo");
  await expect(host.page.getByRole("dialog")).toContainText("Bo has joined");
  await host.page.keyboard.type("wads");
  await host.press("Done");
  await third.join(link, "Cy");
  await expect(guest.standings).toHaveCount(3);
  await expect(guest.standings.filter({ hasText: "Dawads 0" })).toHaveCount(1);
  expect(await guest.tiles()).toEqual(await host.tiles());

  await guest.keys(ARROWS);
  await expect.poll(() => host.friendsTiles()).toEqual(await guest.tiles());
  await expect(host.page.getByRole("button", { name: /Hint|Review|Undo|Autoplay/ })).toHaveCount(0);
  for (const racer of [third, host]) await racer.press("Resign", "Yes, resign");
  for (const racer of [host, third]) await expect(racer.result).toContainText("Bo won");
  await expect(host.standings.first()).toContainText("Bo");
  await host.follow(await guest.sentLink("Share result"));
  await expect(host.page).toHaveURL(/\/2048\/?$/);
  await expect(host.standings).toHaveCount(3);
});

test("a race for points ends with its time, though a racer has closed the page for good", async ({ room }) => {
  const { host, guest } = await meet(room, "/2048");
  await guest.keys(ARROWS.slice(0, 2));
  await host.keys(ARROWS, ARROWS, ARROWS, ARROWS);
  await expect.poll(() => host.friendsTiles()).toEqual(await guest.tiles());
  await guest.page.close();
  await host.page.clock.setSystemTime(Date.now() + 190_000);
  await host.reload();
  await expect(host.result).toContainText("You won");
  await expect((await host.open("/games")).pastGames).toContainText(/Won.*Bo/);
});

test("a name stays text, a move out of turn is ignored, and a newer version asks for an update", async ({ room }) => {
  const host = await room.device({ viewport: { width: 320, height: 568 } });
  const link = await host.invite("/connect-four", "Ann");
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);
  const friend = await room.connect(new LivePeer("connect-four", link.match(/room=(\w+)/)[1]));
  const [terms, name] = ["size=7x6&starts=yellow", "<b>Bo</b> & {$name} 🙂"];
  friend.publish(sideWith(terms, "44", { name }));
  await expect(host.main).toContainText(name);
  friend.publish({}, 3);
  await expect(host.button("Update")).toBeVisible();
  expect(await host.discCount()).toBe(1);
  await host.settled();
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);
  expect(await host.page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
});

test("a visitor with nothing to send or await connects to nothing, and a cut link says so", async ({ room }) => {
  const device = await room.device();
  await (await device.open("/connect-four")).column(4).click();
  await device.expectDiscs(1);
  expect(device.site.sent.filter(({ path }) => path.includes("live"))).toEqual([]);
  await device.open("/2048/live#room=0123456789abcdef");
  await expect(device.alert).toContainText("cut short");
  expect(device.line.calls).toBe(0);
});

test("invitations that were not sent are not listed, unless someone joins one", async ({ room }) => {
  const [device, friend] = [await room.device(), await room.device()];
  await device.open("/connect-four");
  let link;
  for (let times = 0; times < 3; times++) {
    await device.press("Options", "Invite a friend");
    link = await device.invitation.inputValue();
    await device.page.goBack();
  }
  await expect((await device.open("/")).today).toContainText("Daily 2048");
  await expect(device.today).not.toContainText("friend");
  await friend.join(link, "Bo");
  await expect(device.today).toContainText("Connect Four with Bo");
});

test("a seat that is given up from the list is free again", async ({ room }) => {
  const { host, guest } = await meet(room);
  await (await guest.open("/connect-four/live")).press("Give up this seat");
  await expect(host.main).toContainText("Nobody has joined yet");
  await expect(guest.page.getByRole("list", { name: "Live games" })).toHaveCount(0);
});
