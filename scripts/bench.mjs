// Node 20 does not run TypeScript, so the benchmark is bundled first.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { throughDoors } from "./through-doors.mjs";

const bundle = new URL("../dist/cache/bench.mjs", import.meta.url);
await build({
  entryPoints: ["test/bench/main.ts"],
  outfile: "dist/cache/bench.mjs",
  bundle: true,
  plugins: [throughDoors],
  packages: "external",
  platform: "node",
  format: "esm",
});
await import(bundle).finally(() => rmSync(bundle, { force: true }));
