// Makes exports of legal games, as a player of many years would have. See docs/formats.md.

/** @typedef {{ game: string, setup: string, notes: string, moves: string }} Played */
/** @typedef {Played & { id: string, cursor: number, started: number, updated: number }} Game */
/** @typedef {{ games: Game[], records?: Record<string, { version: number, value: unknown }> }} History */
/** Which of the empty cells a tile takes, as a share of them, and its value. @typedef {[number, number]} Tile */
/** @typedef {{ cells: number[], moves: string }} Position */

const DAY_MS = 86_400_000;
const MOVES = 1000;
const SEEDS = 200;
const LEVELS = ["rookie", "beginner", "casual", "club", "expert", "perfect"];
const IDEAS = ["four", "double-threat", "under", "stacked", "forcing", "parity"];

/** @param {bigint} number @returns {bigint} */
const wrapped = (number) => BigInt.asUintN(64, number);
/** @param {bigint} number @param {bigint} bits @returns {bigint} */
const rotated = (number, bits) => wrapped(number << bits) | (number >> (64n - bits));

/** FNV-1a. @param {string} text @returns {bigint} */
function hash(text) {
  return Buffer.from(text).reduce((sum, byte) => wrapped((sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
}

/** A seed's first tiles, by xoshiro256++. @param {bigint} seed @param {number} count @returns {Tile[]} */
function tilesOf(seed, count) {
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((step) => {
    let mixed = wrapped(seed + step * 0x9e3779b97f4a7c15n);
    mixed = wrapped((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrapped((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  });
  const share = () => {
    const draw = wrapped(rotated(wrapped(a + d), 23n) + a);
    [a, b, c, d] = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ wrapped(b << 17n), rotated(d ^ b, 45n)];
    return Number(draw >> 11n) / 2 ** 53;
  };
  return Array.from({ length: count }, () => [share(), share() < 0.1 ? 4 : 2]);
}

/** The players' own choices, which are the same in every run. @param {number} seed @returns {(bound: number) => number} */
function chooser(seed) {
  let state = Number(hash(`${seed}`) >> 32n);
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** @param {number[]} cells @returns {number} */
const room = (cells) => cells.reduce((count, cell) => count + (cell ? 0 : 1), 0);

/** @param {number[]} cells @param {Tile} tile @returns {number[]} */
function withTile(cells, [share, value]) {
  let skipped = Math.floor(share * room(cells));
  return cells.map((cell) => cell || (skipped-- ? 0 : value));
}

/** @param {number[]} cells @param {number} way An index into "LURD". @returns {number[] | null} Null if nothing moves. */
function slid(cells, way) {
  const size = Math.sqrt(cells.length);
  const [across, along] = way % 2 ? [1, size] : [size, 1];
  const [edge, step] = way < 2 ? [0, along] : [(size - 1) * along, -along];
  const after = cells.map(() => 0);
  for (let line = 0; line < size; line++) {
    let to = edge + line * across;
    for (let [from, left] = [to, size]; left--; from += step) {
      if (!cells[from]) continue;
      if (after[to] && after[to] !== cells[from]) to += step;
      after[to] += cells[from];
      if (after[to] !== cells[from]) to += step;
    }
  }
  return after.some((cell, index) => cell !== cells[index]) ? after : null;
}

/**
 * Plays on until the game is over or has `length` moves.
 * @param {Position} from @param {Tile[]} tiles @param {number} length
 * @param {(cells: number[], way: number, played: number) => number} liking @returns {Position}
 */
function playOn({ cells, moves }, tiles, length, liking) {
  while (moves.length < length) {
    let best;
    for (let way = 0; way < 4; way++) {
      const after = slid(cells, way);
      if (!after) continue;
      const liked = liking(after, way, moves.length);
      if (!best || liked > best.liked) best = { way, after, liked };
    }
    if (!best) break;
    [cells, moves] = [withTile(best.after, tiles[moves.length + 2]), moves + "LURD"[best.way]];
  }
  return { cells, moves };
}

/** @param {number} size @param {Tile[]} tiles @returns {Position} */
const opening = (size, tiles) => ({ cells: tiles.slice(0, 2).reduce(withTile, Array(size * size).fill(0)), moves: "" });

/** A 5×5 game of exactly 1,000 moves. All but one in twenty end with the last. @param {number} seed @returns {Played} */
function longGame(seed) {
  const [tiles, choose] = [tilesOf(BigInt(seed), MOVES + 2), chooser(seed)];
  const careful = (/** @type {number[]} */ cells) => room(cells) + choose(3);
  const careless = (/** @type {number[]} */ cells) => choose(2) - room(cells);
  for (;;) {
    const late = playOn(opening(5, tiles), tiles, MOVES - 80, careful);
    for (let attempt = 0; attempt < 200; attempt++) {
      const { cells, moves } = playOn(late, tiles, MOVES, careless);
      const isOver = [0, 1, 2, 3].every((way) => !slid(cells, way));
      if (moves.length === MOVES && isOver === (seed % 20 !== 0))
        return { game: "2048", setup: `seed=${seed}&size=5`, notes: `time=${400_000 + seed * 1000}`, moves };
    }
  }
}

/** @param {Date} day @returns {Played} */
function dailyGame(day) {
  const date = new Date(day.getTime() - day.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const seed = hash(`fourfold-daily-${date}`);
  const [tiles, choose] = [tilesOf(seed, MOVES + 2), chooser(Number(seed))];
  const { moves } = playOn(opening(4, tiles), tiles, MOVES, (cells) => room(cells) + choose(2));
  return { game: "2048", setup: `seed=${seed}`, notes: `daily=${date}&time=${moves.length * 500}`, moves };
}

/** Random columns, to the end of the game. @param {number} seed @returns {{ moves: string, winner?: string }} */
function discs(seed) {
  const choose = chooser(seed);
  /** Eight cells to a column, so that no line runs from one into the next. @type {string[]} */
  const cells = [];
  const heights = Array(7).fill(0);
  let moves = "";
  while (moves.length < 42) {
    const [column, colour] = [choose(7), moves.length % 2 ? "yellow" : "red"];
    if (heights[column] === 6) continue;
    const cell = column * 8 + heights[column]++;
    [cells[cell], moves] = [colour, moves + (column + 1)];
    const run = (/** @type {number} */ step) => [1, 2, 3, 4].findIndex((far) => cells[cell + far * step] !== colour);
    if ([1, 7, 8, 9].some((step) => run(step) + run(-step) >= 3)) return { moves, winner: colour };
  }
  return { moves };
}

/** Seven in ten are against the computer. @param {number} number @returns {Played} */
function connectFourGame(number) {
  const [{ moves, winner }, choose] = [discs(number), chooser(-number)];
  const [me, other] = choose(2) ? ["red", "yellow"] : ["yellow", "red"];
  const friend = Buffer.from(`Friend ${choose(8)}`).toString("base64url");
  const result = winner ? (winner === me ? "won" : "lost") : "drawn";
  const people = [
    `red-name=Wm_Dqw&yellow-name=${friend}`,
    `by-link=1&me=${me}&game=${idOf(`link ${number}`)}&sent=${moves}`,
    `me=${me}&live=${result}&friend=${friend}`,
  ];
  const notes = people[number % 10] ?? `vs=${LEVELS[choose(LEVELS.length)]}&computer=${other}`;
  return { game: "connect-four", setup: "", notes, moves };
}

/** @param {string} name @returns {string} */
const idOf = (name) => hash(`${name} of a history`).toString(16).padStart(16, "0");

/** @param {string} name @param {Played} played @param {number} updated @returns {Game} */
function kept(name, played, updated) {
  const cursor = played.moves.length;
  return { id: idOf(name), ...played, cursor, started: updated - cursor * 500, updated };
}

/** Spreads `count` times over the last `days`, the latest first. @param {number} count @param {number} days @returns {number[]} */
function times(count, days) {
  const now = Date.now();
  return Array.from({ length: count }, (_, number) => now - Math.round(((number + 0.5) / count) * days * DAY_MS));
}

/** @type {Played[]} */
const longGames = [];

/**
 * Games of 2048 of 1,000 moves each.
 * @param {number} count @param {string} name Batches with different names share no game. @param {number} days
 * @returns {History}
 */
export function manyGames(count, name, days = 3650) {
  const games = times(count, days).map((time, number) => {
    longGames[number % SEEDS] ??= longGame((number % SEEDS) + 1);
    return kept(`${name} ${number}`, longGames[number % SEEDS], time);
  });
  return { games };
}

/**
 * What playing on each of the last `days` leaves. 730 make 3,700 games of 2048, of which 730 are the (shorter) dailies,
 * 3,000 of Connect Four, and 2,800 puzzles.
 * @param {number} days @returns {History}
 */
export function dailyPlay(days) {
  const share = (/** @type {number} */ inTwoYears) => Math.round((inTwoYears * days) / 730);
  const dailies = Array.from({ length: days }, (_, ago) => {
    const day = new Date();
    day.setDate(day.getDate() - ago);
    return kept(`daily ${ago}`, dailyGame(day), day.getTime());
  });
  const fours = times(share(3000), days).map((time, number) => kept(`four ${number}`, connectFourGame(number), time));
  /** @type {NonNullable<History["records"]>} */
  const records = {};
  let seed = 0;
  for (const [number, at] of times(share(2800), days).entries()) {
    // Progress is kept by a puzzle's moves, and is read without the file of puzzles.
    let moves;
    do moves = discs(seed++).moves.slice(0, -1);
    while (records[`puzzle:${moves}`]);
    const success = ["Hinted", "Failed"][number % 7] ?? "Unaided";
    const value = { at, rating: 800 + ((number * 37) % 1200), idea: IDEAS[number % IDEAS.length], success };
    records[`puzzle-try:${moves}`] = { version: 1, value };
    records[`puzzle:${moves}`] = { version: 1, value: `${2 + (number % 5)}` };
  }
  return { games: [...dailies, ...manyGames(share(2970), "everyday", days).games, ...fours], records };
}

/**
 * One 6×6 game under way, which is the one to come back to. The best score is out of its reach, so no move writes that.
 * @param {number} length @returns {History}
 */
export function gameUnderWay(length) {
  const tiles = tilesOf(2n, length + 2);
  // Going round and round lasts longer on this board than making room does.
  const { moves } = playOn(opening(6, tiles), tiles, length, (_, way, played) => (way + played) % 4);
  if (moves.length < length) throw new Error(`the game ended after ${moves.length} moves`);
  const notes = `kept-going=1&time=${length * 500}`;
  const game = kept("under way", { game: "2048", setup: "seed=2&size=6", notes, moves }, Date.now());
  const value = { aside: null, id: game.id, replaced: false, untouched: null };
  const records = { "current:2048": { version: 2, value }, "best:2048:6": { version: 1, value: length * 100 } };
  return { games: [game], records };
}
