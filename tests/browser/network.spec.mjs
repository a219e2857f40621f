// Files that are missing, cut, stalled or stale on the way, with no offline copy to fall back on.
import { boardLink, expect, test } from "./support/fixtures.mjs";
import { FAULTS, NETWORK_ERRORS, PART_ERRORS, spoil, waitOutStall } from "./support/network.mjs";

test.use({ allowedErrors: NETWORK_ERRORS });

/**
 * What the loader of the wasm's parts may log when this file has this fault. Waiting out any stall
 * moves the page's clock on, which also times out a part that is being fetched in the background.
 */
const partErrors = (file, fault) =>
  fault === "stalled" || /play_|library/.test(file.source) ? [PART_ERRORS[fault]] : [];

/** Brings the fault about with `act`, and expects a message, then that Retry works once it is mended. */
async function failAndRetry(app, file, fault, act, message) {
  if (fault === "stalled") await app.page.clock.install();
  const trouble = spoil(app.site, file, FAULTS[fault]);
  await act();
  if (fault === "stalled") await waitOutStall(app.page, trouble);
  await expect(app.alert).toContainText(message);
  await expect(app.page.getByRole("dialog", { name: "Something went wrong" })).toBeHidden();
  trouble.mend();
  await app.press("Retry");
}

for (const [file, fault] of [
  [/app\.js/, "missing"],
  [/app\.js/, "halved"],
  [/app_bg\.wasm/, "cut"],
  [/app_bg\.wasm/, "halved"],
  [/app_bg\.wasm/, "stalled"],
  [/play_2048\.wasm/, "stalled"],
  [/first\.txt/, "halved"],
]) {
  test(`at the start, ${file} ${fault} is blamed on the connection, and Retry works`, async ({
    app,
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(...partErrors(file, fault));
    const open = () => page.goto(`${site.url}${boardLink(2, 2).replace("#", "/#")}`, { waitUntil: "commit" });
    await failAndRetry(app, file, fault, open, "Check your connection");
    await app.started();
    await app.keys("ArrowLeft");
    await expect(app.score).toHaveText("4");
  });
}

for (const fault of ["halved", "stalled"]) {
  test(`a later part that is ${fault} can be retried`, async ({ app, page, expectedErrors }) => {
    expectedErrors.push(PART_ERRORS[fault]);
    const openPastGames = async () => (await app.open("/")).link("Past games").first().click();
    await failAndRetry(app, /library\.wasm/, fault, openPastGames, "Check your connection");
    await expect(page.getByText("No games yet")).toBeVisible();
  });
}

test("a later stylesheet that is halved can be retried", async ({ app, page }) => {
  const openPastGames = async () => (await app.open("/")).link("Past games").first().click();
  await failAndRetry(app, /later\.css/, "halved", openPastGames, "Check your connection");
  await expect(page.locator(".nothing")).toHaveCSS("display", "grid");
});

const DISCS = "/connect-four#moves=11223";
for (const [route, file, fault, message = "Check your connection"] of [
  [DISCS, /worker\.js/, "halved"],
  [DISCS, /worker\.js/, "stalled"],
  [DISCS, /worker\.wasm/, "halved"],
  [DISCS, /worker\.wasm/, "stalled"],
  [DISCS, /\.book/, "halved", "damaged"],
  [DISCS, /\.book/, "stalled"],
  [boardLink(2, 2), /-2048\./, "cut"],
  [boardLink(2, 2), /-2048\./, "damaged", "damaged"],
]) {
  test(`for a hint, ${file} ${fault} is reported, and Retry works`, async ({ app, expectedErrors }) => {
    expectedErrors.push(...partErrors(file, fault));
    await failAndRetry(app, file, fault, async () => (await app.open(route)).press("Hint"), message);
    await expect(app.status).toContainText("Hint");
    await expect(app.alert).toHaveCount(0);
  });
}

test("a stalled book holds up nothing that can do without it", async ({ app, page, site }) => {
  // The download never times out here, so that cannot be what lets the computer move.
  await app.open(DISCS);
  await page.evaluate(() => (fourfold.watchdog = () => () => {}));
  const { met } = spoil(site, /\.book/, FAULTS.stalled);
  await app.press("Hint");
  await met;
  await page.evaluate(() => (location.hash = "moves=112233&vs=beginner"));
  await expect(app.status).toContainText("Red wins");
});

test("a page whose engine has gone with a newer deploy asks for an update", async ({ app, site }) => {
  spoil(site, /worker\.js/, FAULTS.missing);
  await (await app.open(DISCS)).press("Hint");
  await expect(app.alert).toContainText("Update the page");
});

test("a host that gives wasm another type serves the games and the engine", async ({ app, site }) => {
  spoil(site, /\.wasm/, (answer) => ({ ...answer, headers: { ...answer.headers, "content-type": "text/plain" } }));
  await (await app.open(DISCS)).press("Hint");
  await expect(app.status).toContainText("Hint");
});

test("an address that ends in index.html is that page", async ({ app, page }) => {
  await app.open("/index.html");
  await expect(page).toHaveTitle("Fourfold: Connect Four and 2048");
  await app.open("/connect-four/index.html#moves=44");
  await app.expectDiscs(2);
});

for (const [singleKeys, discs] of [
  ["on", 1],
  ["off", 0],
]) {
  test(`with single keys ${singleKeys}, a number key before the wasm drops ${discs}`, async ({ app, page, site }) => {
    await (await app.open("/")).press("Settings");
    await page.getByRole("switch", { name: "Single-key shortcuts" }).setChecked(singleKeys === "on");
    const release = await app.hold(/app_bg\.wasm/);
    await page.goto(`${site.url}/connect-four/`);
    await app.keys("4");
    release();
    await app.started();
    await app.column(1).click();
    await app.expectDiscs(discs + 1);
  });
}

test("a second press on Share while its sheet is open copies nothing", async ({ app, page }) => {
  await app.open("/2048#seed=1");
  await page.evaluate(() => {
    window.calls = [];
    navigator.clipboard.writeText = async () => void window.calls.push("copy");
    navigator.share = () =>
      window.calls.push("share") === 1
        ? new Promise(() => {})
        : Promise.reject(new DOMException("a sheet is open", "InvalidStateError"));
  });
  for (const calls of [["share"], ["share", "share"]]) {
    await app.press("Options", "Share");
    await expect.poll(() => page.evaluate(() => window.calls)).toEqual(calls);
  }
});
