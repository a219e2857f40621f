import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/support/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  // Limits for a hang, not for speed: speed is the benchmarks' job.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: { launchOptions, actionTimeout: 30_000, serviceWorkers: "block" },
});
