// The 2048 coach on a small sample, and its size and speed in Chromium. The full sample is in 2048-coach-long.
import { mkdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { checkCoach } from "./support/coach.mjs";
import { engineFile, openEngine } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

const RECORD = "work/2048-scripted.json";
const FILES = ["worker.js", "worker.wasm", "2048.coach"];

mkdirSync("work", { recursive: true });
checkCoach(`--games 12 --hinted-games 15 --record ${RECORD}`);

const sizes = FILES.map((file) => gzipSync(engineFile(file)).length / 1000);
const total = sizes.reduce((sum, size) => sum + size);
const each = FILES.map((file, index) => `${file} ${sizes[index].toFixed(0)}`).join(", ");
report("fetched for a first hint and review, gzipped", `${total.toFixed(0)} KB: ${each}`, "500 KB", total <= 500);

/** @type {{ boards: number[][], steps: unknown[] }} */
const { boards, steps } = JSON.parse(readFileSync(RECORD, "utf8"));
const engine = await openEngine("2048", { files: ["2048.coach"] });
try {
  report("loading the coach's file in Chromium", `${engine.loadMs.toFixed(0)} ms`);
  const { replies, times, ms } = await engine.ask({ Review: { start: boards[0], steps } });
  const summary = times[replies.findIndex((reply) => reply.Finding.Summary)];
  const measured = `summary in ${summary.toFixed(0)} ms, whole chart in ${ms.toFixed(0)} ms`;
  report(`a review of ${steps.length} scripted moves`, measured, "summary within 3,000 ms", summary <= 3000);
  const hints = await engine.timeEach(boards.map((board) => ({ Hint: { columns: 4, board } })));
  const [usual, slowest] = [0.95, 1].map((share) => percentile(hints, share));
  report(
    "a hint",
    `95% within ${usual.toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`,
    "95% within 50 ms",
    usual <= 50,
  );
} finally {
  await engine.close();
}
