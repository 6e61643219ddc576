import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { discover } from "../../server/src/host/discover.ts";
import { relativePath, sourcePath } from "../../server/src/host/paths.ts";
import { Workspace } from "../../server/src/host/workspace.ts";
import { tempFolder } from "../support/cli.ts";

const empty = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, ""]));
const found = (folder: string, below = ".") =>
  discover(sourcePath(folder, below), new Workspace()).files.map((path) => relativePath(folder, path));

test("looks in hidden folders, and never in .git, a Python environment or other people's code", () => {
  const wanted = [
    ".claude/agents/team/a.md",
    ".github/agents/b.md",
    "c.roles.md",
    "crew/config/tasks.yaml",
    "d.prompt.md",
  ];
  const others = [
    "README.txt",
    "node_modules/x/a.roles.md",
    "vendor/x/SKILL.md",
    "lib/third_party/a.roles.md",
    ".git/a.roles.md",
    "env/pyvenv.cfg",
    "env/x/tasks.yaml",
  ];
  expect(found(tempFolder(empty(...wanted, ...others)))).toEqual(wanted);
});

test("honours .gitignore at every depth, the deepest last", () => {
  const folder = tempFolder({
    ".gitignore": "build/\r\n*.tmp.roles.md\r\n/top.roles.md\r\n",
    ".git/info/exclude": "mine.roles.md",
    "app/.gitignore": "!keep.tmp.roles.md\n!build/\nlocal.roles.md",
    ...empty("top.roles.md", "mine.roles.md", "local.roles.md", "build/a.roles.md", "app/top.roles.md"),
    ...empty("app/keep.tmp.roles.md", "app/x.tmp.roles.md", "app/local.roles.md", "app/build/a.roles.md"),
  });
  const inApp = ["app/build/a.roles.md", "app/keep.tmp.roles.md", "app/top.roles.md"];
  expect(found(folder)).toEqual([...inApp, "local.roles.md"]);
  expect(found(folder, "app")).toEqual(inApp);
  expect(found(folder, "build")).toEqual(["build/a.roles.md"]);
});

test("each folder follows its nearest config", () => {
  const folder = tempFolder({
    ".rolechain.json": '{ "include": ["**/*.txt"], "exclude": ["old"] }',
    "team/.rolechain.json": "{}",
    ...empty("a.txt", "old/a.roles.md", "team/a.txt", "team/old/a.roles.md"),
  });
  expect(found(folder)).toEqual(["a.txt", "team/old/a.roles.md"]);
});

test("follows a link to a shared folder, and not round a loop", () => {
  const folder = tempFolder(empty("shared/a.md", ".claude/settings.json"));
  symlinkSync(join(folder, "shared"), join(folder, ".claude/agents"), "junction");
  symlinkSync(folder, join(folder, "shared/up"), "junction");
  expect(found(folder)).toEqual([".claude/agents/a.md", "shared/a.md"]);
});
