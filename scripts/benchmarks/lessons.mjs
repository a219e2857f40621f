// Whether the lessons accept every sequence of moves that meets a task as it is worded. The native tests try them all.
import { spawnSync } from "node:child_process";
import { report } from "./support/figures.mjs";

const COMMAND = "test --quiet --test native meet_a_task_as_worded -- --nocapture";

// A test fails when it finds a wrong refusal, but prints its counts first.
const { stdout } = spawnSync("cargo", COMMAND.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

for (const game of ["Connect Four", "2048"]) {
  const counts = stdout.match(new RegExp(`${game}: (\\d+) tried, (\\d+) wrongly refused`));
  if (!counts) throw new Error(`The test of ${game}'s lessons printed no counts`);
  const [tried, refused] = counts.slice(1).map(Number);
  report(
    `sequences of moves in ${game}'s lessons`,
    `${tried.toLocaleString("en")} tried, ${refused} wrongly refused`,
    "none wrongly refused",
    refused === 0,
  );
}
