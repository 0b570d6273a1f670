import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 8173);

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    // Only the tests of playing offline want one.
    serviceWorkers: "block",
    screenshot: process.env.SCREENSHOTS ? "on" : "only-on-failure",
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // The headless shell would round each letter's width, which no player's browser does.
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--font-render-hinting=none"],
    },
  },
  webServer: { command: `node tests/e2e/support/server.js ${port}`, port },
});
