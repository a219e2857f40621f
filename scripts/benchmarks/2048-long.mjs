// The 2048 engine's strength: about half an hour on one core.
import { execFileSync } from "node:child_process";

const ROWS = [
  { setting: "depth 2", options: "--games 1000 --depth 2", target: "280,000; 50,000 moves a second" },
  { setting: "depth 3", options: "--games 200 --depth 3", target: "300,000; 2048 always" },
  { setting: "strongest", options: "--games 50", target: "380,000; 16384 in 90%; 32768 in 20%" },
];

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");

for (const { setting, options, target } of ROWS) {
  const command = `run --quiet --release --bin lab -- autoplay --seed 1000000 ${options}`;
  const figures = JSON.parse(
    execFileSync("cargo", command.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
  const reached = [2048, 8192, 16384, 32768].map((tile) => `${tile} in ${(100 * figures.reached[tile]).toFixed(1)}%`);
  console.log(`${setting}, ${whole(figures.games)} games (target: ${target})`);
  console.log(`  mean ${whole(figures.mean_score)}, standard error ${whole(figures.standard_error)}`);
  console.log(`  ${reached.join("; ")}; ${whole(figures.moves_per_second)} moves a second`);
}
