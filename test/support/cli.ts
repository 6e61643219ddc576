import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export interface CliOptions {
  /** An empty temporary folder when absent. */
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

export interface CliResult {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds `files`, removed when the test file ends. Its name has a space and Cyrillic, as users' do. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rolechain тест ")));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Only what a program needs in order to start: no key, address, proxy or locale of the developer's gets through. */
export function cleanEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const kept = ["PATH", "PATHEXT", "SystemRoot", "ComSpec"].flatMap((name) => {
    const value = process.env[name];
    return value === undefined ? [] : [[name, value]];
  });
  const home = tempFolder();
  const places = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"].map((name) => [
    name,
    home,
  ]);
  return { ...Object.fromEntries([...kept, ...places]), LANG: "en_US.UTF-8", ...extra };
}

/** Starts the built command and leaves its standard input open, for a test that talks to it or signals it. */
export function startCli(
  args: string[],
  { cwd = tempFolder(), env }: CliOptions = {},
): { child: ChildProcessWithoutNullStreams; result: Promise<CliResult> } {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: cleanEnvironment(env) });
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  child.stdout.on("data", (chunk) => output.stdout.push(chunk));
  child.stderr.on("data", (chunk) => output.stderr.push(chunk));
  // The command may end without reading its input.
  child.stdin.on("error", () => {});
  const result = new Promise<CliResult>((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      resolve({ code, signal, stdout: `${Buffer.concat(output.stdout)}`, stderr: `${Buffer.concat(output.stderr)}` });
    });
  });
  return { child, result };
}

/** Runs the built command to its end. It does not block, so a server in the test's own process can answer it. */
export function runCli(args: string[], options: CliOptions = {}): Promise<CliResult> {
  const { child, result } = startCli(args, options);
  child.stdin.end(options.input);
  return result;
}
