// Live play on loopback: how soon a move shows, how soon play resumes, its download, and a broker under load.
import { setTimeout as pause } from "node:timers/promises";
import { onPath } from "../support/chromium.mjs";
import { Line, startBroker, useRelay } from "../support/relay.mjs";
import { percentile, report } from "./support/figures.mjs";
import { DRAWN_GAME, playAtOnce } from "./support/live-load.mjs";
import { visit } from "./support/page.mjs";

/** @typedef {import("./support/page.mjs").Page} Page */

const GAMES = 500;
/** A whole game for each is 42. */
const MOVES = Number(process.env.LIVE_MOVES ?? 10);
const OUTAGE_MS = Number(process.env.LIVE_OUTAGE_MS ?? 3000);

/**
 * @param {Page} page @param {number} count
 * @returns {Promise<() => Promise<number>>} Gives the time of the frame that first has this many discs.
 */
async function watchForDiscs(page, count) {
  const watch = await page.evaluateHandle((count) => {
    const pieces = /** @type {Element} */ (document.querySelector(".pieces"));
    const shown = new Promise((resolve) => {
      const look = () =>
        pieces.querySelectorAll(".piece").length >= count && requestAnimationFrame(() => resolve(Date.now()));
      new MutationObserver(look).observe(pieces, { childList: true });
    });
    return { shown };
  }, count);
  return () => watch.evaluate(({ shown }) => shown);
}

/** @param {Page} page @param {string} column @returns {Promise<number>} The time of the tap. */
function tap(page, column) {
  return page.getByRole("button", { name: `Column ${column}` }).evaluate((/** @type {HTMLElement} */ button) => {
    const now = Date.now();
    button.click();
    return now;
  });
}

/** @param {{ bytes: number }[]} files @returns {number} */
const kilobytes = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

/** @param {Page} host @param {Page} guest @param {Line} line The guest's. */
async function play(host, guest, line) {
  /** @type {number[][]} */
  const [delays, returns] = [[], []];
  /** @type {Record<number, "cut" | "offline">} */
  const outages = { 10: "cut", 20: "offline", 30: "cut" };
  for (const [index, column] of [...DRAWN_GAME].entries()) {
    const [from, to] = index % 2 ? [host, guest] : [guest, host];
    const shown = await watchForDiscs(to, index + 1);
    if (outages[index]) {
      line.cut();
      await guest.context().setOffline(outages[index] === "offline");
      await tap(from, column);
      await pause(OUTAGE_MS);
      line.mend();
      const mended = Date.now();
      await guest.context().setOffline(false);
      returns.push((await shown()) - mended);
    } else {
      const tapped = await tap(from, column);
      delays.push((await shown()) - tapped);
    }
    await pause(150);
  }
  const [delay, back] = [percentile(delays, 0.95), Math.max(...returns)];
  report("a tap to the disc on the other page, 95%", `${delay} ms`, "100 ms", delay <= 100);
  report(`back in play after ${OUTAGE_MS / 1000} s without a network, worst of 3`, `${back} ms`, "3 s", back <= 3000);
}

/**
 * In a rematch, the guest moves without a network and then loads another page.
 * @param {Page} host @param {import("./support/page.mjs").Visit} guest @param {Line} line The guest's.
 */
async function deliverFromOtherPages(host, guest, line) {
  const match = guest.page.url().slice(guest.site.url.length);
  for (const page of [host, guest.page]) await page.getByRole("button", { name: "Rematch" }).click();
  /** @type {number[]} */
  const returns = [];
  for (const [index, route] of ["/", "/2048/", "/games/", "/connect-four/review/#moves=44", "/learn/"].entries()) {
    await host.getByRole("status").filter({ hasText: "Your turn" }).waitFor();
    await tap(host, DRAWN_GAME[2 * index]);
    await guest.page.getByRole("status").filter({ hasText: "Your turn" }).waitFor();
    const shown = await watchForDiscs(host, 2 * index + 2);
    line.cut();
    await tap(guest.page, DRAWN_GAME[2 * index + 1]);
    await guest.open(route);
    // Each outage is a little longer, so that they end at different points between two tries.
    await pause(OUTAGE_MS + 400 * index);
    line.mend();
    const mended = Date.now();
    returns.push((await shown()) - mended);
    await guest.open(match);
  }
  const worst = Math.max(...returns);
  report("an undelivered move after the network's return, worst of 5 other pages", `${worst} ms`, "3 s", worst <= 3000);
}

/** @param {import("../support/relay.mjs").Broker} broker */
async function measurePages(broker) {
  const lines = [await new Line(() => broker.port).open(), await new Line(() => broker.port).open()];
  await visit(async (host) => {
    useRelay(host.site, lines[0].url);
    await host.open("/connect-four/");
    const forPlaying = kilobytes(host.site.sent);
    await host.page.getByRole("button", { name: "Options", exact: true }).click();
    const invite = host.page.getByRole("button", { name: "Invite a friend" });
    await invite.waitFor();
    // The first tap also fetches the site's other pages.
    await pause(1500);
    const before = host.site.sent.length;
    await invite.click();
    const link = await host.page.getByRole("textbox", { name: "Invitation" }).inputValue();
    const forInviting = kilobytes(host.site.sent.slice(before));
    report("fetched on inviting, gzipped", `${forInviting.toFixed(1)} KB`, "80 KB", forInviting <= 80);
    await visit(async (guest) => {
      useRelay(guest.site, lines[1].url);
      await guest.open(link.slice(host.site.url.length));
      await guest.page.getByRole("button", { name: "Join" }).click();
      await host.page.getByRole("dialog").waitFor({ state: "hidden" });
      const forJoining = kilobytes(guest.site.sent);
      report(
        "  a new visitor who joins",
        `${forJoining.toFixed(0)} KB, against ${forPlaying.toFixed(0)} KB to play alone`,
      );
      await play(host.page, guest.page, lines[1]);
      await deliverFromOtherPages(host.page, guest, lines[1]);
    });
  });
  for (const line of lines) await line.close();
}

/** @param {string} name @param {import("../support/relay.mjs").Broker} broker */
async function measureLoad(name, broker) {
  const { delays, lost, idle, busy, seconds } = await playAtOnce(broker, { games: GAMES, moves: MOVES, paceMs: 1000 });
  const [median, slow] = [0.5, 0.95].map((share) => percentile(delays, share).toFixed(1));
  const perGame = (busy.megabytes - idle.megabytes) / GAMES;
  report(`${name}, ${GAMES} games at a move a second`, `${lost} of ${GAMES * MOVES} moves lost`, "none", lost === 0);
  report("  from signing to checking", `median ${median} ms, 95% ${slow} ms`);
  report("  broker's memory", `${busy.megabytes.toFixed(0)} MB, ${(perGame * 1000).toFixed(0)} KB a game`);
  report("  broker's processor time", `${seconds} s in ${MOVES} s`);
  report("  a million games, in proportion", `2,000,000 sockets and ${(perGame * 1000).toFixed(0)} GB`);
}

/** @param {(broker: import("../support/relay.mjs").Broker) => Promise<void>} measure @param {string[]} options */
async function withBroker(measure, ...options) {
  const broker = await startBroker(...options);
  await measure(broker).finally(broker.stop);
}

await withBroker(measurePages);
await withBroker((broker) => measureLoad("rumqttd, unoptimised", broker));
if (onPath("mosquitto")) await withBroker((broker) => measureLoad("Mosquitto", broker), "--mosquitto");
