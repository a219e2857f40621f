// Finds Chromium for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. @param {string[]} names @returns {string | undefined} */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no path, Playwright uses its own copy. @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-quic"],
};
