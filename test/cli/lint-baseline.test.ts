import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";
import { CLEAN, HEDGED, HEDGED_RU } from "../support/prompts.ts";

const FILE = ".rolechain-baseline.json";
const read = (cwd: string, name = FILE) => readFileSync(join(cwd, name), "utf8");
const write = (cwd: string, name: string, content: string | Uint8Array) => writeFileSync(join(cwd, name), content);
const filesIn = (cwd: string) => Object.keys(JSON.parse(read(cwd)).files);
const lint = (cwd: string, ...args: string[]) => runCli(["lint", "--baseline", FILE, ...args], { cwd });
const report = async (cwd: string) => JSON.parse((await lint(cwd, "--format", "json")).stdout);

async function recorded(files: Record<string, string>): Promise<string> {
  const cwd = tempFolder(files);
  expect((await runCli(["lint", "--write-baseline"], { cwd })).code).toBe(0);
  return cwd;
}

test("hides what it recorded, and counts what is hidden and what is fixed", async () => {
  const cwd = await recorded({ "a.roles.md": HEDGED, "b.roles.md": HEDGED, "c.roles.md": HEDGED });
  write(cwd, "b.roles.md", CLEAN);
  rmSync(join(cwd, "c.roles.md"));
  expect(await lint(cwd)).toMatchObject({
    code: 0,
    stdout:
      "Files: 2. No findings.\nHidden by the baseline: 1. Its entries that are fixed: 2. Add --write-baseline to drop them.\n",
  });
  expect((await lint(cwd, "--write-baseline")).stdout).toContain("Findings recorded: 1. Fixed entries dropped: 2.");
  expect(filesIn(cwd)).toEqual(["a.roles.md"]);
  expect((await runCli(["lint"], { cwd })).code).toBe(1);
});

test.each([
  ["moved", `\n\n${HEDGED.replace("Maybe", "Load the crates.\nMaybe")}`],
  ["saved with CRLF", HEDGED.replaceAll("\n", "\r\n")],
  ["indented and numbered", HEDGED.replace("Maybe", "  2. Maybe")],
  ["edited on one side", HEDGED.replace("Maybe", "Load the crates. Maybe")],
])("knows a finding whose line was %s", async (_, text) => {
  const cwd = await recorded({ "a.roles.md": HEDGED });
  write(cwd, "a.roles.md", text);
  expect(await report(cwd)).toMatchObject({ findings: [], baseline: { hidden: 1, fixed: 0 } });
});

test.each([
  ["a second copy", HEDGED.replace(/Maybe.*\n/, "$&$&"), 5],
  ["the same hedge above it", HEDGED.replace("Maybe", "Maybe load the crates.\nMaybe"), 4],
  ["the same hedge in its stead", CLEAN.replace("Price", "Maybe price"), 10],
])("reports %s as new", async (_, text, line) => {
  const cwd = await recorded({ "a.roles.md": HEDGED });
  write(cwd, "a.roles.md", text);
  expect((await report(cwd)).findings).toMatchObject([{ rule: "hedging", line }]);
});

test("holds in another checkout, folder and language, and through a link", async () => {
  const copy = tempFolder();
  cpSync(await recorded({ "sub/a.roles.md": HEDGED, "sub/б.roles.md": HEDGED_RU }), copy, { recursive: true });
  const options = { cwd: join(copy, "sub"), env: { LANG: "ru_RU.UTF-8" } };
  expect(await runCli(["lint", "--baseline", `../${FILE}`], options)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Скрыто базовым списком: 2."),
  });
  const link = join(tempFolder(), "link");
  symlinkSync(copy, link);
  expect((await lint(copy, link)).code).toBe(0);
  expect((await runCli(["lint", "--baseline", join(link, FILE)], { cwd: copy })).code).toBe(0);
});

test("is the same however it is asked for, and in whatever order the files come", async () => {
  const cwd = await recorded({ "a.roles.md": HEDGED, "b.roles.md": HEDGED_RU });
  await runCli(["lint", "--write-baseline", "one.json", "b.roles.md", "a.roles.md"], { cwd });
  await runCli(["lint", "--baseline", "two.json", "--write-baseline", "b.roles.md", "a.roles.md"], { cwd });
  expect([read(cwd, "one.json"), read(cwd, "two.json")]).toEqual([read(cwd), read(cwd)]);
  expect((await runCli(["lint", "--write-baseline", "ci/new.json"], { cwd })).code).toBe(0);
  expect(read(cwd, "ci/new.json")).toContain('"../a.roles.md"');
});

test("keeps the entries of files that were not linted", async () => {
  const cwd = await recorded({ "one/a.roles.md": HEDGED, "two/b.roles.md": HEDGED, "two/c.roles.md": HEDGED });
  write(cwd, "one/a.roles.md", CLEAN);
  rmSync(join(cwd, "two/c.roles.md"));
  expect((await runCli(["lint", "--write-baseline", "one"], { cwd })).code).toBe(0);
  expect(filesIn(cwd)).toEqual(["two/b.roles.md", "two/c.roles.md"]);
});

test("holds no secret, masks a hidden one beside a new finding, and reports another", async () => {
  const secret = `${"glpat"}-R7mKq2Vd9sLp4TzW8nYc`;
  const text = CLEAN.replace("Pick", `Sign in with ${secret} at the depot gate first. Pick`);
  const cwd = await recorded({ "a.roles.md": text });
  expect(read(cwd)).toContain("secret-in-prompt");
  expect(read(cwd)).not.toMatch(/glpa|R7mK/);

  write(cwd, "a.roles.md", text.replace("Sign in", "Maybe sign in"));
  const { stdout } = await lint(cwd);
  expect(stdout).toContain("sign in with ****");
  expect(stdout).not.toContain("secret-in-prompt");
  write(cwd, "a.roles.md", text.replace("8nYc", "9nYd"));
  expect((await report(cwd)).findings).toMatchObject([{ rule: "secret-in-prompt" }]);
});

test.each([
  ["is binary", Buffer.from([0, 1, 2, 0xff, 0])],
  ["is garbled", "\ufffd".repeat(50)],
])("never hides a file that %s, and keeps its entries", async (_, content) => {
  const cwd = await recorded({ "a.roles.md": HEDGED });
  const before = read(cwd);
  write(cwd, "a.roles.md", content);
  expect((await lint(cwd, "--write-baseline")).code).toBe(1);
  expect(read(cwd)).toBe(before);
  expect(await report(cwd)).toMatchObject({ findings: [{ rule: "unreadable-file" }], baseline: { fixed: 0 } });
});

test("leaves hidden findings out of every format, and out of standard input", async () => {
  const cwd = await recorded({ "a.roles.md": HEDGED });
  expect(await lint(cwd, "--format", "github")).toMatchObject({ code: 0, stdout: "" });
  const piped = await runCli(["lint", "--baseline", FILE, "--stdin-filename", "a.roles.md"], { cwd, input: HEDGED });
  expect(piped.code).toBe(0);
  write(cwd, "b.roles.md", HEDGED);
  const { code, stdout } = await lint(cwd, "--format", "sarif");
  expect([code, JSON.parse(stdout).runs[0].results.length]).toEqual([1, 1]);
});

test("--fix mends hidden findings too, and the baseline is written from what is left", async () => {
  const cwd = await recorded({ "a.roles.md": HEDGED });
  expect((await lint(cwd, "--fix", "--unsafe-fixes", "--write-baseline")).code).toBe(0);
  expect([read(cwd, "a.roles.md"), filesIn(cwd)]).toEqual([CLEAN, []]);
});

test.each([
  [undefined, "There is no baseline at"],
  ['{\n  "rolechainBaseline": 1,\n<<<<<<< HEAD\n', "is damaged"],
  ['{ "rolechainBaseline": 1, "files": { "a.roles.md": [7] } }', "is damaged"],
  ['{ "rolechainBaseline": 2 }', "newer Rolechain"],
  ['{ "name": "shop" }', "is not a baseline"],
])("refuses the baseline %j before it fixes anything", async (content, message) => {
  const cwd = tempFolder({ "a.roles.md": HEDGED, ...(content && { [FILE]: content }) });
  expect(await lint(cwd, "--fix", "--unsafe-fixes")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(read(cwd, "a.roles.md")).toBe(HEDGED);
});

test.each([
  ["a.roles.md"],
  ["notes.txt"],
  ["package.json"],
  ["typo.roles.md"],
  ["typo.json", "--diff"],
  ["typo.json", "-"],
  ["typo.json", "--baseline", FILE],
])("writes nothing for --write-baseline %s %s", async (...args) => {
  const files = { "a.roles.md": HEDGED, "notes.txt": HEDGED, "package.json": "{}" };
  const cwd = tempFolder(files);
  expect((await runCli(["lint", "--write-baseline", ...args], { cwd })).code).toBe(2);
  expect(Object.keys(files).map((name) => read(cwd, name))).toEqual(Object.values(files));
  expect(["typo.roles.md", "typo.json", FILE].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});
