import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { CLI, cleanEnvironment, runCli, tempFolder } from "../support/cli.ts";
import { CLEAN, HEDGED_RU } from "../support/prompts.ts";

const FILE = "рейс.roles.md";
const FIX_ALL = ["lint", "--fix", "--unsafe-fixes"];
const HEDGED = HEDGED_RU.replace("₽", "руб.").replaceAll("\n", "\r\n");
const FIXED = HEDGED.replace("По возможности выбери", "Выбери");
const saved = (text: string, encoding = "windows-1251"): Buffer => Buffer.from(iconv.encode(text, encoding));

test("lints a prompt in Windows-1251, and names the encoding once, apart from the JSON", async () => {
  const cwd = tempFolder({ [FILE]: saved(FIXED) });
  expect(await runCli(["lint", "--format", "json"], { cwd })).toMatchObject({
    code: 0,
    stdout: '{"files":1,"findings":[]}\n',
    stderr: `${FILE} is not Unicode, and was read as windows-1251. If that is wrong, add --encoding NAME.\n`,
  });
});

test("--encoding overrules detection", async () => {
  const cwd = tempFolder({ [FILE]: saved(FIXED, "koi8-r") });
  const { stdout, stderr } = await runCli(["plan", FILE, "--encoding", "KOI8-R"], { cwd });
  expect(stdout).toContain("Бухгалтер автопарка");
  expect(stderr).toBe("");
});

test.each([["lint"], ["plan", "a"], ["run", "a"], ["resume", "a"], ["check", "a"], ["new"], ["mcp"]])(
  "%s refuses an unknown encoding",
  async (...command) => {
    expect(await runCli([...command, "--encoding", "klingon"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No encoding is named "klingon"'),
    });
  },
);

test("a UTF-8 prompt takes an input in a code page", async () => {
  const address = "Москва, улица Строителей, дом 5";
  const cwd = tempFolder({ "a.roles.md": CLEAN, "win.txt": saved(address), "dos.txt": saved(address, "cp866") });
  for (const flags of [["address=@win.txt"], ["address=@dos.txt", "--encoding", "cp866"]]) {
    const { stdout, stderr } = await runCli(["run", "a.roles.md", "--provider", "paste", "--input", ...flags], { cwd });
    expect(stdout + stderr).toContain(address);
  }
});

test("check reads Windows-1251 from standard input", async () => {
  const handoff = { inputs: { бюджет: "80 000 рублей" }, keep: ["бюджет"], output: "Бюджет: 8 000 рублей" };
  const { stdout } = await runCli(["check", "--format", "json", "-"], { input: saved(JSON.stringify(handoff)) });
  expect(JSON.parse(stdout).findings).toMatchObject([{ kind: "changed", input: "бюджет" }]);
});

test("--fix leaves every other byte as it was", async () => {
  const cwd = tempFolder({ [FILE]: saved(HEDGED) });
  expect(await runCli(FIX_ALL, { cwd })).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, FILE))).toEqual(saved(FIXED));
});

test("--diff gives a patch that applies to the file's own bytes", () => {
  const options = { cwd: tempFolder({ [FILE]: saved(HEDGED) }), env: cleanEnvironment(), stdio: "pipe" } as const;
  const args = [CLI, "lint", "--diff", "--unsafe-fixes", "--fail-on", "never"];
  execFileSync("git", ["apply"], { ...options, input: execFileSync(process.execPath, args, options) });
  expect(readFileSync(join(options.cwd, FILE))).toEqual(saved(FIXED));
});

test("--fix refuses a fix that the encoding cannot hold", async () => {
  // The input's name has an escaped Cyrillic letter, which the fix of the slot spells out.
  const frontMatter = '---\ndescription: A café order.\ninputs:\n  "addr\\u0435ss": { type: text }\n---\n';
  const before = saved(frontMatter + CLEAN, "windows-1252");
  const cwd = tempFolder({ [FILE]: before });
  expect(await runCli([...FIX_ALL, "--encoding", "windows-1252"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("which windows-1252 cannot hold"),
  });
  expect(readFileSync(join(cwd, FILE))).toEqual(before);
});

test("lint does not load the libraries for UTF-8", () => {
  const cwd = tempFolder({
    [FILE]: FIXED,
    "spy.cjs": 'process.on("exit", () => console.log(Object.keys(require.cache)))',
  });
  const loaded = execFileSync(process.execPath, ["-r", "./spy.cjs", CLI, "lint"], { cwd, env: cleanEnvironment() });
  expect(`${loaded}`).toContain("cli.js");
  expect(`${loaded}`).not.toContain("encodings.js");
  expect(readFileSync(join(dirname(CLI), "offline/lint.js"), "utf8")).not.toContain("Shift_JIS");
});
