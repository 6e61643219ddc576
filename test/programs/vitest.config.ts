import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/programs/**/*.test.ts"],
    exclude: [],
    // A first run installs the programs.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
