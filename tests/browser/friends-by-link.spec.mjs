// The site as it is published by default, with no broker. Each player has a browser profile of their own.
import AxeBuilder from "@axe-core/playwright";
import { ARROWS } from "./support/fixtures.mjs";
import { expect, test } from "./support/live.mjs";

test.use({ brokerOptions: null });

test("a whole game and its rematch by links, with nothing promised of live play", async ({ room }) => {
  const [host, guest, chatApp] = [await room.device(), await room.device(), await room.device()];
  await expect((await host.open("/")).link("Race")).toHaveCount(0);
  const invitation = await host.invite("/connect-four", "Ann");
  await expect(host.main).not.toContainText(/live|as they are made/i);
  await guest.follow(invitation);
  await guest.name.fill("Bo");
  await guest.keys("Enter");

  await guest.column(7).click();
  await guest.goHome();
  await guest.today.getByRole("link", { name: "Connect Four with Ann Send your move" }).click();
  await guest.press("Undo");
  for (const [turn, column] of [..."121212"].entries()) {
    const [from, to] = turn % 2 ? [host, guest] : [guest, host];
    await from.column(column).click();
    let link = await from.sentLink("Send move");
    await expect(from.button("Undo")).toHaveCount(0);
    if (turn === 2) {
      await chatApp.follow(link);
      await expect(chatApp.button("Play here as Ann")).toBeVisible();
      link = chatApp.page.url();
    }
    await to.follow(link);
    await to.expectDiscs(turn + 1);
  }
  await guest.column(1).click();
  await guest.press("Rematch");
  await host.follow(await guest.sentLink("Send move"));
  await expect(host.result).toContainText("Bo won");
  await host.press("Rematch");
  await expect(host.status).toContainText("Your turn");
  for (const player of [host, guest]) await expect((await player.open("/games")).pastGames).toHaveCount(1);
});

test("a plain link of moves becomes a match at the first move, and is found again", async ({ room }) => {
  const [one, other] = [await room.device(), await room.device()];
  await (await one.open("/connect-four#moves=4&game=0123456789abcdef")).column(4).click();
  await other.follow(await one.sentLink("Send move"));
  await other.column(3).click();
  await one.follow(await other.sentLink("Send move"));
  await one.expectDiscs(3);

  await one.open("/connect-four#moves=4&game=0123456789abcdef");
  await expect(one.button("Resign")).toBeVisible();
  await one.expectDiscs(3);
  await expect((await one.open("/games")).pastGames).toContainText("Your move");
  await (await one.open("/connect-four")).expectDiscs(0);
});

test("an invitation to 2048 is a link to the same tiles", async ({ room }) => {
  const [host, friend] = [await room.device(), await room.device()];
  await (await host.open("/2048")).press("Options", "Invite a friend");
  const link = await host.invitation.inputValue();
  await host.reload();
  await expect(host.invitation).toHaveValue(link);
  await host.link("Go to the game").click();
  await friend.follow(link);
  await expect(friend.main).toContainText("Everyone with this link gets the same tiles");
  await expect.poll(() => host.tiles()).toEqual(await friend.tiles());
  await playOut(friend);
  await expect(friend.result.getByRole("button", { name: "Share result" })).toBeVisible();
});

async function playOut(player) {
  while (!(await player.result.isVisible())) await player.keys(ARROWS, ARROWS, ARROWS);
}

test("a group builds the daily's standings from links, and a name can be removed", async ({ room }) => {
  const phone = { viewport: { width: 390, height: 664 } };
  const [ann, bo, cy] = [await room.device(phone), await room.device(phone), await room.device(phone)];
  await expect((await ann.open("/")).standings).toHaveCount(0);
  await playOut(await ann.open("/2048/daily"));
  await ann.name.pressSequentially("Ann");
  const first = await ann.sentLink("Share result");

  await bo.follow(first);
  await expect(bo.standings).toHaveText([/^Ann [\d,]+ $/]);
  await expect(bo.standings).toBeInViewport({ ratio: 1 });
  await bo.keys(ARROWS, ARROWS);
  await bo.press("Undo");
  const second = await bo.sentLink("Options", "Share result");

  for (const link of [second, first, second]) {
    await cy.page.goto("about:blank");
    await cy.follow(link);
    await expect(cy.standings).toHaveText([/^Ann/, /^Friend \d+ so far · assisted$/]);
  }
  await expect(cy.main).toContainText("Ann is winning by");
  await expect(cy.page.getByText("Best assisted")).toHaveCount(0);
  expect(await cy.page.evaluate(() => document.documentElement.scrollHeight)).toBe(664);
  expect((await new AxeBuilder({ page: cy.page }).analyze()).violations).toEqual([]);

  const tiles = await cy.tiles();
  await cy.page.keyboard.press("Tab");
  await cy.page.getByRole("list", { name: "Standings" }).focus();
  await cy.keys(ARROWS);
  expect(await cy.tiles()).toEqual(tiles);

  await cy.goHome();
  await expect(cy.today).toContainText("the week so far");
  expect((await new AxeBuilder({ page: cy.page }).analyze()).violations).toEqual([]);
  await cy.button("Remove Ann").first().click();
  await expect(cy.standings).toHaveText([/^Friend/]);
  await cy.press("Undo");
  await expect(cy.standings).toHaveCount(2);

  await cy.page.clock.setSystemTime(Date.now() + 86_400_000);
  await cy.reload();
  await expect(cy.page.getByRole("list", { name: /week/ }).getByRole("listitem")).toHaveCount(2);
  await expect(cy.standings).toHaveCount(0);

  await cy.follow(second.slice(0, -5));
  await expect(cy.alert).toContainText("scores are damaged");
});
