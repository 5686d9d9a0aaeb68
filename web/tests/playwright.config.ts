import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  outputDir: "../test-results",
  reporter: "list",
  // A check keeps every core busy by itself. No limit here is a target.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 120_000 },
  projects: [
    { name: "chromium", testIgnore: "engines.spec.ts" },
    { name: "firefox", testMatch: "engines.spec.ts" },
    { name: "webkit", testMatch: "engines.spec.ts" },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1366, height: 650 },
    launchOptions: { executablePath: chromium },
  },
});
