import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

const HOUR = 3_600_000;

export default defineConfig(({ mode }) => ({
  ...base,
  test: {
    ...base.test,
    include: [mode === "premise" ? "test/live/premise.ts" : "test/live/*.test.ts"],
    exclude: [],
    globalSetup: "test/live/service.ts",
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: HOUR,
    hookTimeout: HOUR,
  },
}));
