import { defineConfig } from "vitest/config";

const IN_CHROMIUM = ["test/browser/**/*.test.ts", "test/table/**/*.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: 2,
    expect: { poll: { timeout: 5_000 } },
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: IN_CHROMIUM, testTimeout: 30_000 },
      },
      {
        extends: true,
        test: { name: "chromium", include: IN_CHROMIUM, testTimeout: 90_000, hookTimeout: 90_000 },
      },
    ],
  },
});
