// Runs the Mocha suite of ./suite inside VS Code: the desktop build, or code-server where that cannot be had.
import { chmodSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { downloadAndUnzipVSCode, runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import { expect, inject, onTestFinished, test } from "vitest";
import { removeFolder, temporaryFolder } from "./support/code-server.ts";

const SUITE = resolve("test/editor/suite");
const BUILT = resolve("test/editor/output/built");
const common = { bundle: true, platform: "node", packages: "external", logLevel: "warning" } as const;

async function desktop() {
  const hasDisplay = process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (process.env.ROLECHAIN_EDITOR === "code-server" || !hasDisplay) return undefined;
  return downloadAndUnzipVSCode().catch((error) => {
    console.warn(`Desktop VS Code could not be downloaded, so code-server is used: ${error}`);
    return undefined;
  });
}

async function codeServer() {
  const outfile = join(BUILT, "as-desktop.mjs");
  const banner = { js: "#!/usr/bin/env node" };
  await build({ ...common, entryPoints: ["test/editor/support/as-desktop.ts"], format: "esm", outfile, banner });
  chmodSync(outfile, 0o755);
  return outfile;
}

test("the Mocha suite passes inside VS Code", async () => {
  const folder = temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  const entryPoints = readdirSync(SUITE).map((name) => join(SUITE, name));
  removeFolder(BUILT);
  await build({ ...common, entryPoints, format: "cjs", outdir: BUILT, outExtension: { ".js": ".cjs" } });

  const exitCode = await runTests({
    vscodeExecutablePath: (await desktop()) ?? (await codeServer()),
    extensionDevelopmentPath: resolve("."),
    extensionTestsPath: join(BUILT, "index.cjs"),
    launchArgs: [folder, "--disable-extensions", `--code-server=${inject("installation").program}`],
  });
  expect(exitCode).toBe(0);
});
