import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Every limit here is for a slow, busy machine. A passing test waits for none of them.
export default defineConfig(({ mode }) => ({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    include: [mode === "pictures" ? "test/editor/pictures.ts" : "test/editor/*.test.ts"],
    globalSetup: "test/editor/support/install.ts",
    fileParallelism: false,
    // A test goes on from where the one before it ended, so those after a failure would only wait and fail.
    bail: 1,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 120_000, interval: 200 } },
  },
}));
