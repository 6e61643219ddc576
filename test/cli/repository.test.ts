import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agent } from "../rules/joints/project.ts";
import { runCli, tempFolder } from "../support/cli.ts";

const BAKE = "## Step 1: Mix\nSpawn `dough-mixer`.\n\n## Step 2: Slice\nSpawn `loaf-slicer`.\n";
const FILES = {
  ".git/HEAD": "",
  "README.md": "Spawn the `nobody-here` agent.\n",
  ".claude/agents/dough-mixer.md": agent("dough-mixer", "tools: Read", "## Output\n- Flour: grams\n- Water: grams"),
  ".claude/commands/bake.md": BAKE,
  "recipes/rye/SKILL.md": "See [the flours](flours.md).\n",
  "vendor/kit/SKILL.md": "See [the flours](flours.md).\n",
};

test("lint with no arguments reads a repository's commands and skills, each once", async () => {
  const cwd = tempFolder(FILES);
  symlinkSync(join(cwd, "recipes"), join(cwd, ".claude/skills"), "junction");
  const { findings } = JSON.parse((await runCli(["lint", "--format", "json"], { cwd })).stdout);
  expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    ".claude/commands/bake.md unknown-agent",
    "recipes/rye/SKILL.md missing-file",
  ]);
});

test("plan shows each actor's own file", async () => {
  const cwd = tempFolder(FILES);
  const { code, stdout } = await runCli(["plan", ".claude/commands/bake.md"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toContain("Defined in .claude/agents/dough-mixer.md\n   Tools: Read\n   Returns: Flour, Water");
  const { roles } = JSON.parse(
    (await runCli(["plan", "--format", "json", ".claude/commands/bake.md"], { cwd })).stdout,
  );
  expect(roles.map(({ actors }) => actors)).toEqual([
    [{ name: "dough-mixer", file: ".claude/agents/dough-mixer.md", tools: ["Read"], returns: ["Flour", "Water"] }],
    [{ name: "loaf-slicer" }],
  ]);
});

test("run says why a command is not run here", async () =>
  expect(
    await runCli(["run", "--provider", "paste", ".claude/commands/bake.md"], { cwd: tempFolder(FILES) }),
  ).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/does not run this file.*starts subagents/),
  }));
