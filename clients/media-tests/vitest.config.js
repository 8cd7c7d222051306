import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "./build-page.ts",
    // Each file has a Chromium and servers of its own.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Patience is for a busy machine: no test here asserts a speed.
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
