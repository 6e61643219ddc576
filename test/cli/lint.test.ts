import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, startCli, tempFolder } from "../support/cli.ts";
import { CLEAN, HEDGED, HEDGED_RU, SUBAGENT } from "../support/prompts.ts";
import { inRole } from "../support/rule-tester.ts";

async function lintJson(cwd: string, ...args: string[]) {
  const { code, stdout } = await runCli(["lint", "--format", "json", ...args], { cwd });
  return { code, ...JSON.parse(stdout) };
}

test("with no path, lints the prompts below the working folder and nothing else", async () => {
  const cwd = tempFolder({
    "мои промпты/a.roles.md": HEDGED,
    "b.roles.md": CLEAN,
    "notes.md": HEDGED,
    "ci/agents.yaml": "pool: 3\n",
  });
  const place = { line: 4, column: 1, endLine: 4, endColumn: 6 };
  expect(await lintJson(cwd)).toEqual({
    code: 1,
    files: 2,
    findings: [
      { file: "мои промпты/a.roles.md", rule: "hedging", severity: "warning", message: expect.any(String), ...place },
    ],
  });
});

test("a file that is named is read once, even if it is ignored, excluded or of no known format", async () => {
  const cwd = tempFolder({ "a.txt": HEDGED, ".gitignore": "a.txt", ".rolechain.json": '{ "exclude": ["a.txt"] }' });
  expect(await lintJson(cwd, "a.txt", "./a.txt")).toMatchObject({ files: 1, findings: [{ rule: "hedging" }] });
});

test.each([
  [["a.roles.md"], 1],
  [["a.roles.md", "--fail-on", "error"], 0],
  [["a.roles.md", "--fail-on", "never"], 0],
  [[".claude"], 0],
  [[".claude", "--fail-on", "info"], 1],
])("lint %j exits with %i", async (args, code) => {
  const cwd = tempFolder({ "a.roles.md": HEDGED, ".claude/agents/a.md": SUBAGENT });
  expect((await runCli(["lint", ...args], { cwd })).code).toBe(code);
});

test.each([
  [["lint"], "No role file, agent, command or skill"],
  [["lint", "gone.roles.md"], "gone.roles.md: There is no such file"],
  [["lint", "--format", "xml"], "text, json, sarif, github"],
  [["lint", "--unsafe-fixes"], "Add --fix or --diff"],
  [["lint", "-", "a.roles.md"], "one or the other"],
  [["lnit"], "Did you mean lint"],
  [[], "Usage:"],
])("%j is wrong usage", async (args, words) => {
  expect(await runCli(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("a bad config stops the command and names the place", async () => {
  const cwd = tempFolder({ "team/a.roles.md": CLEAN, ".rolechain.json": '{\n  "rules": { "hedging": "warn" }\n}' });
  for (const args of [[], ["team/a.roles.md"], ["-"]]) {
    const expected = {
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^\.rolechain\.json:2:25: This must be one of/),
    };
    expect(await runCli(["lint", ...args], { cwd })).toMatchObject(expected);
  }
});

test("the config's words reach the rules", async () => {
  const words = { hedges: ["if the stars align"], allow: ["maybe"] };
  const cwd = tempFolder({
    "a.roles.md": HEDGED.replace("a mile", "a mile if the stars align"),
    ".rolechain.json": JSON.stringify({ words }),
  });
  expect((await lintJson(cwd)).findings).toMatchObject([{ rule: "hedging", line: 10 }]);
});

test("each file that cannot be read is an error, and the others are still linted", async () => {
  const cwd = tempFolder({
    "binary.roles.md": Buffer.alloc(64),
    "huge.roles.md": "x".repeat(4 * 1024 * 1024 + 1),
    "utf16.roles.md": Buffer.from(HEDGED_RU, "utf16le"),
  });
  symlinkSync("loop.roles.md", join(cwd, "loop.roles.md"));
  const { code, findings } = await lintJson(cwd, ".", "missing.roles.md");
  expect(code).toBe(1);
  expect(findings.map(({ file, rule, message }) => `${file} ${rule} ${message}`)).toEqual(
    [
      /^binary.*unreadable-file.*binary/,
      /^huge.*4 MB/,
      /^loop.*back to itself/,
      /^utf16.* hedging/,
      /^missing.*no such file/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a file that cannot be read is no fault when it would not have been a prompt", async () => {
  const binary = Buffer.alloc(64);
  const cwd = tempFolder({
    "docs/agents/notes.md": binary,
    "data/agents/all.json": binary,
    "build_tasks.yaml": binary,
    ".claude/agents/README.md": binary,
    ".claude/agents/a.md": binary,
    "crew/tasks.yaml": binary,
    "prompts/a.txt": binary,
    ".rolechain.json": '{ "include": ["prompts"] }',
  });
  const { findings } = await lintJson(cwd);
  expect(findings.map(({ file }) => file)).toEqual([".claude/agents/a.md", "crew/tasks.yaml", "prompts/a.txt"]);
});

test("expands a pattern that the shell left as it is", async () => {
  const cwd = tempFolder({ "мои/a.txt": HEDGED, "мои/old/b.txt": HEDGED, "c.txt": HEDGED, "{d}.md": HEDGED });
  const filesOf = async (name: string) => (await lintJson(cwd, name)).findings.map(({ file }) => file);
  expect(await filesOf("*.txt")).toEqual(["c.txt"]);
  expect(await filesOf("./мои/**/*.txt")).toEqual(["мои/a.txt", "мои/old/b.txt"]);
  expect(await filesOf("{d}.md")).toEqual(["{d}.md"]);
  expect(await runCli(["lint", "*.yaml"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("*.yaml"),
  });
});

test("standard input takes the format of the name that it is given", async () => {
  const lint = async (input: string, ...args: string[]) =>
    JSON.parse((await runCli(["lint", "--format=json", "-", ...args], { input })).stdout).findings;
  expect(await lint(HEDGED)).toMatchObject([{ file: "stdin", severity: "warning" }]);
  expect(await lint(SUBAGENT, "--stdin-filename", ".claude/agents/a.md")).toMatchObject([
    { file: ".claude/agents/a.md", severity: "info" },
  ]);
});

test("a reader that closes the pipe changes neither the exit code nor standard error", async () => {
  const cwd = tempFolder({ "a.roles.md": inRole("Maybe check the totals.\n".repeat(3000)) });
  const { child, result } = startCli(["lint"], { cwd });
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await result).toMatchObject({ code: 1, stderr: "" });
});
