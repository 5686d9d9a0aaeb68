import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

// Each new window would spend a second on its address bar. This list replaces Playwright's own, so
// it repeats what keeps the browser from calling out.
const DISABLED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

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
    launchOptions: { executablePath: chromium, args: [`--disable-features=${DISABLED.join()}`] },
  },
});
