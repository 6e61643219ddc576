import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLI, cleanEnvironment, runCli, startCli, tempFolder } from "../support/cli.ts";
import { CLEAN, HEDGED, IDLE_COMMENT } from "../support/prompts.ts";
import { inRole } from "../support/rule-tester.ts";

const FIX_ALL = ["lint", "--fix", "--unsafe-fixes"];
const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");

test("--fix keeps the wording, and --unsafe-fixes rewords", async () => {
  const cwd = tempFolder({ "a.roles.md": IDLE_COMMENT, "b.roles.md": HEDGED });
  expect(await runCli(["lint", "--fix"], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Fixed: 1."),
  });
  expect([read(cwd, "a.roles.md"), read(cwd, "b.roles.md")]).toEqual([CLEAN, HEDGED]);
  expect(await runCli(FIX_ALL, { cwd })).toMatchObject({ code: 0, stdout: "Files: 2. Fixed: 1. No findings.\n" });
  expect(read(cwd, "b.roles.md")).toBe(CLEAN);
});

test("keeps the encoding, the BOM, the line ends, the mode and a link", async () => {
  const save = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const cwd = tempFolder({ "real.txt": save(HEDGED) });
  chmodSync(join(cwd, "real.txt"), 0o664);
  const { mode } = statSync(join(cwd, "real.txt"));
  symlinkSync("real.txt", join(cwd, "link.roles.md"));

  expect((await runCli(FIX_ALL, { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, "real.txt"))).toEqual(save(CLEAN));
  expect(statSync(join(cwd, "real.txt")).mode).toBe(mode);
  expect(lstatSync(join(cwd, "link.roles.md")).isSymbolicLink()).toBe(true);
  expect(readdirSync(cwd)).toEqual(["link.roles.md", "real.txt"]);
});

test("a write that is cut short leaves the file whole, and the other files are still fixed", () => {
  const long = HEDGED + "Sign the quote.\n".repeat(1000);
  const cwd = tempFolder({ "a.roles.md": long, "b.roles.md": HEDGED });
  // A limit on the size of files stops a write midway, as a full disk does.
  const script = 'ulimit -f 4; exec "$@"';
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, ...FIX_ALL], {
    cwd,
    env: cleanEnvironment(),
  });

  expect([status, `${stderr}`]).toEqual([2, expect.stringContaining("a.roles.md could not be written")]);
  expect(readdirSync(cwd).map((name) => read(cwd, name))).toEqual([long, CLEAN]);
});

test("Ctrl-C stops between two files", async () => {
  const [before, after] = ["Maybe check", "Check"].map((order) => inRole(`${order} the totals.\n`.repeat(100)));
  const cwd = tempFolder(
    Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`${1000 + index}.roles.md`, before])),
  );
  const { child, result } = startCli(FIX_ALL, { cwd });
  await vi.waitFor(() => expect(read(cwd, "1000.roles.md")).toBe(after), { timeout: 30_000, interval: 5 });
  child.kill("SIGINT");

  expect(await result).toMatchObject({ code: 130, stderr: "" });
  expect(new Set(readdirSync(cwd).map((name) => read(cwd, name)))).toEqual(new Set([before, after]));
});

test("Ctrl-C after the last fix ends the report too", async () => {
  const unfixable = inRole("Offer a reasonable discount.\n".repeat(5000));
  const { child, result } = startCli(FIX_ALL, { cwd: tempFolder({ "a.roles.md": HEDGED, "b.roles.md": unfixable }) });
  await once(child.stdout, "data");
  // With its output held back, it cannot end before the signal comes.
  child.stdout.pause();
  child.kill("SIGINT");
  child.stdout.resume();

  await result;
  expect(child.signalCode).toBe("SIGINT");
});

test.each([
  ["a few lines", `\ufeff${HEDGED.replaceAll("\n", "\r\n")}`],
  ["thousands of lines", inRole("Maybe check the totals.\n".repeat(1500)).trimEnd()],
])("--diff writes nothing, and prints a patch of %s that git applies", async (_, text) => {
  const [cwd, twin] = [tempFolder({ "мой план.roles.md": text }), tempFolder({ "мой план.roles.md": text })];
  const { code, stdout } = await runCli(["lint", "--diff", "--unsafe-fixes"], { cwd });
  expect([code, read(cwd, "мой план.roles.md")]).toEqual([1, text]);

  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: stdout, env: cleanEnvironment() });
  await runCli(FIX_ALL, { cwd: twin });
  expect(read(cwd, "мой план.roles.md")).toBe(read(twin, "мой план.roles.md"));
});

test("fixes standard input onto standard output, changed or not", async () => {
  for (const input of [HEDGED, CLEAN])
    expect(await runCli([...FIX_ALL, "-"], { input })).toMatchObject({ code: 0, stdout: CLEAN });
});

test("fails, and prints no text, when standard input cannot be read", async () => {
  expect(await runCli([...FIX_ALL, "-"], { input: Buffer.alloc(64) })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("binary"),
  });
});
