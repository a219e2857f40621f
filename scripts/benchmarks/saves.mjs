// Whether the site stays quick however much has been saved. It uses only what a player can, so any build will do.
//
// SAVES_ONLY   Some of "bulk,pages,idle,moves", in place of all four.
// SAVES_GAMES  The games in the crowded browser, in place of 60,000. With 0 there is none, nor "bulk" or "moves".
// SAVES_DAYS   The days of daily play in the regular's browser, in place of 730.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { percentile, report } from "./support/figures.mjs";
import { dailyPlay, gameUnderWay, manyGames } from "./support/history.mjs";
import { ARROWS, headerLink, slide } from "./support/page.mjs";
import { openProfile } from "./support/profile.mjs";

/** @typedef {import("./support/profile.mjs").Content} Content */
/** @typedef {import("./support/profile.mjs").Profile} Profile */
/** @typedef {import("./support/profile.mjs").Tab} Tab */
/** `most` is the target for its pages, against an empty browser's. @typedef {{ name: string, profile: Profile, most: number, streak: number }} Player */

const PARTS = ["bulk", "pages", "idle", "moves"];
const ONLY = process.env.SAVES_ONLY?.split(",") ?? PARTS;
const GAMES = Number(process.env.SAVES_GAMES ?? 60_000);
const DAYS = Number(process.env.SAVES_DAYS ?? 730);
if (!(ONLY.every((part) => PARTS.includes(part)) && GAMES >= 0 && DAYS >= 2))
  throw new Error(`SAVES_ONLY takes some of ${PARTS}, SAVES_GAMES a number, and SAVES_DAYS one from 2`);

/** Longer than the site waits after a move before it commits. */
const COMMIT_MS = 2000;
/** A page in view redraws for another tab's moves this often, so each pace is kept up for as long. */
const FOLLOW_MS = 60_000;
/** @type {Content} */
const BOARD = [".board-table", "\\d"];
/** @type {Content} */
const CARDS = [".past .about"];

/** @param {number} number @returns {string} */
const counted = (number) => number.toLocaleString("en");
/** @param {number[]} values @returns {number} */
const median = (values) => percentile(values, 0.5);
/** @param {number} start @returns {string} */
const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;
/** @param {number} time @param {number} base @returns {string} */
const compared = (time, base) => `${time.toFixed(2)} ms, ${(time / base).toFixed(2)} times ${base.toFixed(2)} ms`;
/** @param {number} streak @returns {Content} */
const home = (streak) => [".today .tasks a", streak ? `Streak: ${counted(streak)} days` : "Calendar"];

const folder = mkdtempSync(join(tmpdir(), "fourfold-saves-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/**
 * @param {Tab} tab @param {import("./support/history.mjs").History} history
 * @returns {Promise<string>} The time from choosing the file to the notice.
 */
async function importInto({ page, shown }, history) {
  const file = join(folder, "games.json");
  writeFileSync(file, JSON.stringify({ format: "fourfold", version: 2, records: {}, stored: {}, ...history }));
  for (const name of ["Menu", "Settings"]) await page.getByRole("button", { name }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Open or import" }).click();
  const start = performance.now();
  const [said] = await Promise.all([
    shown([".notice p, .open-box [role=alert]"]),
    page.getByLabel("Import a file").setInputFiles(file),
  ]);
  const time = secondsSince(start);
  if (!said.startsWith(`Imported ${counted(history.games.length)} game`))
    throw new Error(`the import ended with: ${said}`);
  return time;
}

/** @param {Profile} profile @param {import("./support/history.mjs").History} history @returns {Promise<string>} */
async function fill(profile, history) {
  const tab = await profile.newTab();
  await tab.open("/", home(0));
  const time = await importInto(tab, history);
  await tab.page.close();
  return time;
}

/** @param {Profile} profile @returns {Promise<void>} */
async function listAndExport(profile) {
  const { page, open } = await profile.newTab();
  const loading = performance.now();
  await open("/games/", CARDS);
  report("listing them", secondsSince(loading));
  for (const name of ["Menu", "Settings"]) await page.getByRole("button", { name }).click();
  const exporting = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("dialog").getByRole("button", { name: "Export everything" }).click(),
  ]);
  const path = await download.path();
  const [time, file] = [secondsSince(exporting), readFileSync(path)];
  const { length } = JSON.parse(file.toString()).games;
  const measured = `${time}, ${counted(length)} games in ${(file.length / 1e6).toFixed(1)} MB`;
  report("exporting them", measured, `all ${counted(GAMES)}`, length === GAMES);
  await page.close();
}

/**
 * @typedef {object} Destination
 * @property {string} name
 * @property {string} route
 * @property {(player: Player) => Content} content
 * @property {[route: string, control: string, label: string]} way From where, and by what, a player goes there.
 * @property {boolean} hasTarget
 */

/** @param {Player} player @returns {Content} */
const list = ({ most }) => (most ? CARDS : [".library .nothing h2"]);

/** @type {Destination[]} */
const DESTINATIONS = [
  {
    name: "the home page",
    route: "/",
    content: ({ streak }) => home(streak),
    way: ["/2048/", "header a", "Fourfold"],
    hasTarget: true,
  },
  { name: "Past games", route: "/games/", content: list, way: ["/2048/", "header a", "Past games"], hasTarget: true },
  {
    name: "Records",
    route: "/games/#show=records",
    content: ({ most }) => [most ? ".records .reached li" : ".records .record"],
    way: ["/games/", ".library button", "Records"],
    hasTarget: false,
  },
  {
    name: "Learn",
    route: "/learn/",
    content: () => [".learn .path .next"],
    way: ["/2048/", "header a", "Learn"],
    hasTarget: false,
  },
];

/** Main-thread milliseconds, each in a new tab. @type {Record<string, (tab: Tab, to: Destination, player: Player) => Promise<number>>} */
const ARRIVALS = {
  loading: async (tab, { route, content }, player) => {
    await tab.open(route, content(player));
    return tab.quiet();
  },
  "going within the app to": async (tab, { way: [from, control, label], content }, player) => {
    await tab.open(from, from === "/games/" ? list(player) : BOARD);
    const before = await tab.quiet();
    await tab.page.evaluate(
      ([control, label]) => {
        const found = [...document.querySelectorAll(control)].find((it) => it.textContent?.trim() === label);
        /** @type {HTMLElement} */ (found).click();
      },
      [control, label],
    );
    await tab.shown(content(player));
    return (await tab.quiet()) - before;
  },
};

/** The browsers take turns, since the machine's speed drifts. @param {Player[]} players The empty one first. @returns {Promise<void>} */
async function openPages(players) {
  for (const to of DESTINATIONS) {
    for (const [how, arrive] of Object.entries(ARRIVALS)) {
      const times = players.map(() => /** @type {number[]} */ ([]));
      for (let round = 0; round < (to.hasTarget ? 5 : 3); round++) {
        for (const [index, player] of players.entries()) {
          const tab = await player.profile.newTab();
          times[index].push(await arrive(tab, to, player));
          await tab.page.close();
        }
      }
      const [empty, ...others] = times.map(median);
      for (const [index, time] of others.entries()) {
        const { name, most } = players[index + 1];
        const [what, measured] = [`${how} ${to.name} with ${name}`, compared(time, empty)];
        if (to.hasTarget) report(what, measured, `${most} times an empty browser's`, time <= most * empty);
        else report(what, measured);
      }
    }
  }
}

/** Plays one move by the keyboard. @param {Tab} tab @param {number} turn @returns {Promise<void>} */
async function move({ page }, turn) {
  const board = () => page.locator(BOARD[0]).textContent();
  const before = await board();
  for (const [tried] of ARROWS.entries()) {
    await page.keyboard.press(ARROWS[(turn + tried) % ARROWS.length]);
    if ((await board()) !== before) return;
  }
  throw new Error("no key moved a tile");
}

/** @param {Player} player @returns {Promise<void>} */
async function idleBeside({ name, profile, streak }) {
  const [idle, active] = [await profile.newTab(), await profile.newTab()];
  await idle.open("/", home(streak));
  await active.open("/2048/#seed=1&size=6", BOARD);
  /** @param {() => Promise<unknown>} work @returns {Promise<number>} */
  const idleMs = async (work) => {
    const before = await idle.quiet();
    await work();
    await pause(COMMIT_MS);
    return (await idle.quiet()) - before;
  };
  // The first move also adds the game to the lists.
  await idleMs(() => move(active, 0));
  for (const paceMs of [250, 2500, 7500]) {
    const moves = FOLLOW_MS / paceMs;
    const time = await idleMs(async () => {
      for (let turn = 0; turn < moves; turn++) await Promise.all([move(active, turn), pause(paceMs)]);
    });
    const what = `an idle home page with ${name}, for each move in another tab, ${paceMs / 1000} s apart`;
    report(what, `${(time / moves).toFixed(2)} ms`, "5 ms", time / moves <= 5);
  }
  for (const count of [100, 400, 1000]) {
    // A new page has no notice left from the import before.
    await active.open("/", home(streak));
    const time = await idleMs(() => importInto(active, manyGames(count, `batch of ${count}`)));
    report(`the same page while another tab imports ${counted(count)} games`, `${time.toFixed(1)} ms`);
  }
  await Promise.all([idle.page.close(), active.page.close()]);
}

/** Milliseconds from following the link to the game's board, the median of nine. @param {Tab} tab @returns {Promise<number>} */
async function openingTime({ page, shown, quiet }) {
  const [times, cells] = [/** @type {number[]} */ ([]), await shown(BOARD)];
  for (let round = 0; round < 9; round++) {
    await page.getByRole("link", { name: "Fourfold" }).click();
    await shown(home(0));
    await quiet();
    const time = headerLink(page, "2048").evaluate(async (link, cells) => {
      const start = performance.now();
      const drawn = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (document.querySelector(".board-table")?.textContent !== cells) return;
          observer.disconnect();
          resolve(performance.now());
        });
        observer.observe(document.body, { childList: true, characterData: true, subtree: true });
      });
      /** @type {HTMLElement} */ (link).click();
      return (await drawn) - start;
    }, cells);
    times.push(await time);
  }
  return median(times);
}

/** @param {Profile} empty @param {Profile} crowded @returns {Promise<void>} */
async function playLong(empty, crowded) {
  await fill(crowded, gameUnderWay(18_000));
  const tabs = [await empty.newTab(), await crowded.newTab()];
  const [early, late] = tabs;
  // Fewer animations to draw get through the moves sooner. Each figure is taken the same way.
  for (const { page } of tabs) await page.emulateMedia({ reducedMotion: "reduce" });
  await early.open("/2048/#seed=1&size=6", BOARD);
  // Only the imported game has such a tile.
  await late.open("/2048/", [BOARD[0], "16,?384|32,?768"]);
  // These also let the JIT settle, equally in both.
  await Promise.all(tabs.map(({ page }) => slide(page, 2000)));
  const [short, long] = [await openingTime(early), await openingTime(late)];
  await early.open("/2048/#seed=2&size=6", BOARD);
  await early.quiet();
  for (const { page } of tabs) await slide(page, 20);
  await pause(COMMIT_MS);

  // The machine's speed drifts, so the two take short turns, and the round with the median ratio counts.
  const [rounds, turns, moves] = [11, 12, 4];
  const [atOnce, inAll] = /** @type {number[][][]} */ ([[], []]);
  for (let round = 0; round < rounds; round++) {
    const before = await Promise.all(tabs.map((tab) => tab.quiet()));
    const times = tabs.map(() => /** @type {number[]} */ ([]));
    for (let turn = 0; turn < turns; turn++)
      for (const index of turn % 2 ? [1, 0] : [0, 1]) times[index].push(await slide(tabs[index].page, moves));
    await pause(COMMIT_MS);
    const after = await Promise.all(tabs.map((tab) => tab.quiet()));
    atOnce.push(times.map(median));
    inAll.push(after.map((time, index) => (time - before[index]) / (turns * moves)));
  }
  for (const [what, pairs] of Object.entries({
    [`a move with its save, from move 20,000 beside ${counted(GAMES)} games`]: atOnce,
    "the same with its drawing and whatever is saved later": inAll,
  })) {
    const [base, time] = pairs.toSorted((one, other) => one[1] / one[0] - other[1] / other[0])[(rounds - 1) / 2];
    report(what, compared(time, base), "1.2 times an empty browser's first moves", time <= 1.2 * base);
  }
  report("opening a 2,000-move game", `${short.toFixed(2)} ms`);
  report(
    "opening a 20,000-move game in the crowded browser",
    compared(long, short),
    "100 ms; 10 times",
    long <= Math.min(100, 10 * short),
  );
}

/** @type {Player[]} */
const players = [];
/** @param {string} name @param {number} most @param {number} streak @returns {Promise<Player>} */
async function newPlayer(name, most, streak = 0) {
  const player = { name, most, streak, profile: await openProfile() };
  players.push(player);
  return player;
}
/** @param {string[]} parts @returns {boolean} */
const wants = (...parts) => parts.some((part) => ONLY.includes(part));

try {
  const empty = await newPlayer("nothing saved", 0);
  const regular = wants("pages", "idle") && (await newPlayer(`${counted(DAYS)} days of play`, 2, DAYS));
  const crowded = GAMES > 0 && wants("bulk", "pages", "moves") && (await newPlayer(`${counted(GAMES)} games`, 3));
  if (crowded) {
    const time = await fill(crowded.profile, manyGames(GAMES, "crowd"));
    report(`importing ${crowded.name} of 1,000 moves`, time);
    if (wants("bulk")) await listAndExport(crowded.profile);
  }
  if (regular) report(`importing ${regular.name}`, await fill(regular.profile, dailyPlay(DAYS)));
  if (wants("pages")) await openPages(players);
  if (regular && wants("idle")) await idleBeside(regular);
  if (crowded && wants("moves")) await playLong(empty.profile, crowded.profile);
} finally {
  for (const { profile } of players) await profile.close();
}
