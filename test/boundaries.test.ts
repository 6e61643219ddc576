import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Runs the check on a project that has these sources. */
function check(sources: Record<string, string>): { status: number | null; stderr: string } {
  const cwd = mkdtempSync(join(tmpdir(), "rolechain-boundaries-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync("package.json", join(cwd, "package.json"));
  for (const [path, text] of Object.entries({
    "server/src/index.ts": "",
    "client/src/runtime/index.ts": "",
    ...sources,
  })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [resolve("scripts/boundaries.mjs")], {
    cwd,
    encoding: "utf8",
  });
  return { status, stderr };
}

const named = (source: string): string => `import {\n  a,\n  type B,\n} from "${source}";`;
const typed = (source: string): string => `import type { A } from "${source}";`;
const dynamic = (source: string): string => `export const load = () => import("${source}");`;

test("is part of `npm run check`", () => {
  expect(JSON.parse(readFileSync("package.json", "utf8")).scripts.check).toContain("node scripts/boundaries.mjs");
});

test("passes imports through the doors, and ignores one in a comment", () => {
  const sources = {
    "client/src/cli/a.ts": [named("#host"), named("#runtime"), dynamic("../mcp/index.ts")].join("\n"),
    "client/src/webview/a.tsx": [typed("#compiler"), named("../panel/a.ts"), '// import("node:fs")'].join("\n"),
    "server/src/host/a.ts": [named("node:fs"), named("../lint/a.ts")].join("\n"),
  };
  expect(check(sources)).toEqual({ status: 0, stderr: "" });
});

test.each([
  ["client/src/cli/a.ts", named("../../../server/src/host/read.ts"), "use #host"],
  ["client/src/cli/a.ts", typed("../../../server/src/index.ts"), "use #compiler"],
  ["client/src/cli/a.ts", dynamic("../../../server/src/lsp/server.ts"), "use #host"],
  ["client/src/cli/a.ts", 'export * from "../runtime/engine/play.ts";', "use #runtime"],
  ["client/src/cli/a.ts", named("../mcp/server.ts"), "use client/src/mcp/index.ts"],
  ["client/src/cli/a.ts", dynamic("#host"), "import from a door by name"],
  ["client/src/cli/a.ts", named("./b"), "give the file's extension"],
  ["client/src/cli/a.ts", named("vscode"), "only the extension knows the editor"],
  ["client/src/cli/a.ts", named("../library/run.ts"), "use #library"],
  ["client/src/library/a.ts", named("../cli/terminal.ts"), "library must not know cli"],
  ["client/src/mcp/a.ts", named("../cli/terminal.ts"), "mcp must not know cli"],
  ["client/src/vscode/a.ts", typed("../webview/app.tsx"), "vscode must not know webview"],
  ["client/src/vscode/a.ts", named("#compiler"), "vscode takes only types from compiler"],
  ["client/src/runtime/a.ts", typed("../cli/exit.ts"), "runtime must not know cli"],
  ["client/src/runtime/engine/a.ts", named("#host"), "this folder does no I/O"],
  ["client/src/webview/a.tsx", named("node:path"), "this folder does no I/O"],
  ["client/src/elsewhere/a.ts", "", "lies in no part"],
  ["server/src/language/a.ts", typed("../protocol.ts"), "language must not know compiler"],
  ["server/src/lsp/a.ts", named("#runtime"), "host must not know runtime"],
  ["server/src/rules/a.ts", 'import "fs";', "this folder does no I/O"],
  ["server/src/rules/a.ts", named("../host/read.ts"), "this folder does no I/O"],
])("refuses in %s: %j", (file, text, fault) => {
  expect(check({ [file]: text })).toEqual({ status: 1, stderr: expect.stringContaining(fault) });
});

test.each([
  ["plain", named("./a.ts")],
  ["type-only", typed("./a.ts")],
  ["dynamic", dynamic("./a.ts")],
  ["passed-on", 'export type * from "./a.ts";'],
])("refuses a circle that a %s import closes", (_, text) => {
  const [a, b, c] = ["a", "b", "c"].map((name) => `client/src/cli/${name}.ts`) as [string, string, string];
  expect(check({ [a]: named("./b.ts"), [b]: named("./c.ts"), [c]: text })).toEqual({
    status: 1,
    stderr: `A circle of imports: ${a} → ${b} → ${c} → ${a}\n`,
  });
});

test("refuses a file that imports its own door", () => {
  const sources = { "client/src/runtime/index.ts": named("./a.ts"), "client/src/runtime/a.ts": named("#runtime") };
  expect(check(sources).stderr).toContain("A circle of imports");
});
