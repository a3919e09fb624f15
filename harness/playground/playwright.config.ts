import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  // Generous, for a busy machine. Nothing waits for them to pass.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM } },
});
