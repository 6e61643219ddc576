import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compileSchemas } from "./compile-schemas.mjs";
import { thirdPartyNotices } from "./notices.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
compileSchemas("server/schemas");

const common = { bundle: true, minify: true, outdir: "dist", metafile: true, logLevel: "warning" };

const results = await Promise.all([
  // Each `import()` becomes a file of its own, so `lint` never parses a model SDK, and the entries share the rest.
  build({
    ...common,
    entryPoints: {
      cli: "client/src/cli/main.ts",
      extension: "client/src/vscode/extension.ts",
      server: "server/src/lsp/main.ts",
    },
    platform: "node",
    target: "node20",
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    external: ["vscode"],
    mainFields: ["module", "main"],
    // Bundled CommonJS libraries still call `require` for Node's own modules.
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
  }),
  build({
    ...common,
    entryPoints: { webview: "client/src/webview/main.tsx" },
    platform: "browser",
    target: "es2022",
    format: "iife",
    loader: { ".ttf": "file" },
  }),
]);
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(results.map(({ metafile }) => metafile)));
