import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compileSchemas } from "./compile-schemas.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { makeFirstRun } from "./first-run.mjs";
import { languageParts } from "./language-parts.mjs";
import { loadOnFirstUse } from "./load-on-first-use.mjs";
import { thirdPartyNotices } from "./notices.mjs";
import { ownNavigator } from "./own-navigator.mjs";
import { buildSplitCommonJs } from "./split-commonjs.mjs";
import { staticImports } from "./static-imports.mjs";
import { throughDoors } from "./through-doors.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
compileSchemas("server/schemas");

const common = {
  bundle: true,
  minify: true,
  outdir: "dist",
  metafile: true,
  logLevel: "warning",
  plugins: [throughDoors, languageParts, ownNavigator],
};
const node = { ...common, platform: "node", target: "node20", mainFields: ["module", "main"] };

const declarations = writeDeclarations("client/src/index.ts", "dist/types");
const results = await Promise.all([
  build({
    ...node,
    entryPoints: { cli: "client/src/cli/launch.ts" },
    format: "cjs",
    supported: { "dynamic-import": false },
    plugins: [
      {
        name: "commands",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\.\/main\.ts$/ }, () => ({ path: "./commands.js", external: true })),
      },
    ],
  }),
  build({ ...node, entryPoints: { encodings: "server/src/host/encoding-libraries.ts" }, format: "cjs" }),
  // Each is one function, which the launcher compiles and calls.
  build({
    ...node,
    entryPoints: ["client/src/cli/offline/*.ts"],
    outdir: "dist/offline",
    format: "cjs",
    supported: { "dynamic-import": false },
    plugins: [
      throughDoors,
      languageParts,
      staticImports,
      loadOnFirstUse(/^(?:yaml|(?:node:)?child_process|node:crypto|fs\/promises)$/),
    ],
    define: { "import.meta.url": "__url" },
    banner: {
      js: '(function(require,__filename){"use strict";const __url=require("node:url").pathToFileURL(__filename);',
    },
    footer: { js: "})" },
  }),
  // Each `import()` becomes a file of its own, so a model SDK is parsed only when used, and the entries share the rest.
  buildSplitCommonJs(
    {
      ...node,
      entryPoints: {
        index: "client/src/index.ts",
        commands: "client/src/cli/main.ts",
        extension: "client/src/vscode/extension.ts",
      },
      chunkNames: "chunks/[name]-[hash]",
      external: ["vscode", "@temporalio/*"],
    },
    "index",
  ),
  // A worker joins this to the SDK that is installed, since the two must be of one version.
  build({
    ...node,
    entryPoints: { "temporal-workflow": "client/src/temporal/workflow.ts" },
    format: "cjs",
    minify: false,
    external: ["@temporalio/*"],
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
await declarations;
// The launcher reads these as ASCII, and esbuild leaves other characters as they are in regular expressions.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
for (const script of readdirSync("dist/offline").map((name) => `dist/offline/${name}`))
  writeFileSync(script, readFileSync(script, "utf8").replace(/[^\0-~]/g, escaped));
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(results.map(({ metafile }) => metafile)));

makeFirstRun("dist/cli.js");
