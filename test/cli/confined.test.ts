// The command where it may not write, or cannot: on a read-only folder, a full device, a closed pipe.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, cleanEnvironment, startCli, tempFolder } from "../support/cli.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";

const FIX_ALL = ["lint", "--fix", "--unsafe-fixes"];
const NOBODY = 65_534;

/** A copy of the command with no bytecode yet. Permissions do not bind root, so root runs it as somebody else. */
function install() {
  const dist = join(tempFolder(), "dist");
  for (const name of ["cli.js", "offline", "package.json"])
    cpSync(join(dirname(CLI), name), join(dist, name), { recursive: true });
  chmodSync(dirname(dist), 0o755);
  chmodSync(dist, 0o777);
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const run = (cwd: string, args: string[]) => {
    const options = { cwd, env: cleanEnvironment(), encoding: "utf8" as const, ...user };
    return spawnSync(process.execPath, [join(dist, "cli.js"), ...args], options);
  };
  return { dist, run };
}

function readOnly(folder: string): string {
  chmodSync(folder, 0o555);
  onTestFinished(() => chmodSync(folder, 0o755));
  return folder;
}

test("--fix in a read-only folder says why it wrote nothing, and still reports", () => {
  const cwd = tempFolder({ "a.roles.md": HEDGED });
  chmodSync(join(cwd, "a.roles.md"), 0o666);
  const { status, stdout, stderr } = install().run(readOnly(cwd), FIX_ALL);

  expect(status).toBe(2);
  expect(stderr).toMatch(/^a.roles.md could not be written.*Permission was denied/);
  expect(stdout).toContain("[hedging]");
  expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([HEDGED]);
});

test("--fix finishes its work when the reader closes the pipe", async () => {
  const cwd = tempFolder({ "a.roles.md": HEDGED, "b.roles.md": HEDGED });
  const { child, result } = startCli(FIX_ALL, { cwd });
  child.stdout.destroy();

  expect(await result).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([CLEAN, CLEAN]);
});

test("a report that cannot be written whole is a failure", () => {
  const cwd = tempFolder({ "a.roles.md": HEDGED + "Maybe sign the quote.\n".repeat(200) });
  // A limit on the size of files stops a write midway, as a full disk does.
  const script = 'ulimit -f 4; exec "$@" lint --format json --fail-on never > report.json';
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI], {
    cwd,
    env: cleanEnvironment(),
  });
  expect([status, `${stderr}`]).toEqual([2, expect.stringContaining("The output could not be written")]);
});

test("the command keeps its bytecode, uses it, and replaces it when it is damaged", () => {
  const { dist, run } = install();
  const cwd = readOnly(tempFolder({ "a.roles.md": CLEAN }));
  const lintAndLook = () => {
    expect(run(cwd, ["lint"])).toMatchObject({ status: 0, stdout: "Files: 1. No findings.\n", stderr: "" });
    const [path, ...others] = readdirSync(join(dist, "cache")).map((name) => join(dist, "cache", name));
    expect(others).toEqual([]);
    return { path, inode: statSync(path).ino, size: statSync(path).size };
  };

  const kept = lintAndLook();
  expect(lintAndLook()).toEqual(kept);
  truncateSync(kept.path, 1000);
  expect(lintAndLook().size).toBeGreaterThan(1000);
});

test("a first run that lints nothing leaves no bytecode, which would slow every later one", () => {
  const { dist, run } = install();
  const cwd = readOnly(tempFolder({ "a.roles.md": CLEAN }));
  expect(run(cwd, ["lint", "--help"]).status).toBe(0);
  expect(run(cwd, ["lint", "absent.roles.md"]).status).toBe(2);
  expect(readdirSync(join(dist, "cache"))).toEqual([]);
});

test("the command works from a read-only installation", () => {
  const { dist, run } = install();
  readOnly(dist);
  expect(run(readOnly(tempFolder({ "a.roles.md": CLEAN })), ["lint"])).toMatchObject({ status: 0, stderr: "" });
  expect(readdirSync(dist)).not.toContain("cache");
});
