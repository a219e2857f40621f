// Many games of Connect Four at once on one broker, with real envelopes over WebSocket.
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { LivePeer, sideWith } from "../../support/live-peer.mjs";

const TERMS = "size=7x6&starts=red";
/** A game that fills the board. */
export const DRAWN_GAME = "121212212121343434434343565656656565777777";
/** A move that has not come after this long is lost. */
const PATIENCE_MS = 10_000;

/** @param {number} pid @returns {{ megabytes: number, seconds: number }} Resident memory, and processor time. */
function usage(pid) {
  const [kilobytes, time] = execFileSync("ps", ["-o", "rss=,time=", "-p", `${pid}`], { encoding: "utf8" })
    .trim()
    .split(/\s+/);
  const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return { megabytes: (Number(kilobytes) * 1024) / 1e6, seconds };
}

/** Seats two players, and gives what plays one move. @param {string} url */
async function openTable(url) {
  const host = new LivePeer("connect-four");
  const guest = new LivePeer("connect-four", host.id);
  /** @type {(entries: string) => void} */
  let heard = () => {};
  for (const player of [host, guest]) await player.connect(url, (_, { side }) => side && heard(side.plays[0].entries));
  /** @param {number} index @returns {Promise<number | null>} Milliseconds from signing to checking, unless lost. */
  const move = (index) =>
    new Promise((resolve) => {
      const entries = [...DRAWN_GAME].filter((_, at) => at <= index && at % 2 === index % 2).join("");
      const [start, timer] = [performance.now(), setTimeout(resolve, PATIENCE_MS, null)];
      heard = (arrived) => {
        if (arrived !== entries) return;
        clearTimeout(timer);
        resolve(performance.now() - start);
      };
      if (index % 2) guest.publish(sideWith(TERMS, entries));
      else host.publish(sideWith(TERMS, entries, { guest: guest.id }));
    });
  return { move, leave: () => Promise.all([host, guest].map((player) => player.client?.endAsync(true))) };
}

/**
 * @param {import("../../support/relay.mjs").Broker} broker
 * @param {{ games: number, moves: number, paceMs: number }} load Each game has a move every `paceMs`.
 */
export async function playAtOnce(broker, { games, moves, paceMs }) {
  const idle = usage(broker.pid);
  const tables = [];
  while (tables.length < games) tables.push(await openTable(`ws://127.0.0.1:${broker.port}`));
  const seated = usage(broker.pid);
  const play = async (/** @type {Awaited<ReturnType<typeof openTable>>} */ table, /** @type {number} */ place) => {
    await pause((paceMs * place) / games);
    const delays = [];
    for (let index = 0; index < moves; index++) delays.push((await Promise.all([table.move(index), pause(paceMs)]))[0]);
    return delays;
  };
  const all = (await Promise.all(tables.map(play))).flat();
  const busy = usage(broker.pid);
  await Promise.all(tables.map((table) => table.leave()));
  const delays = all.filter((delay) => delay !== null);
  return { delays, lost: all.length - delays.length, idle, busy, seconds: busy.seconds - seated.seconds };
}
