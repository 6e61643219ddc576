import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { expect, test } from "vitest";
import { Dependencies } from "../../server/src/host/dependencies.ts";
import { projectRoot, sourcePath } from "../../server/src/host/paths.ts";
import { Workspace } from "../../server/src/host/workspace.ts";
import { tempFolder } from "../support/cli.ts";

function setUp() {
  const folder = sourcePath(tempFolder({ "a.md": "A", "b.md": "B", "c.md": Buffer.alloc(9), "d.txt": "D" }));
  const workspace = new Workspace();
  const dependencies = new Dependencies();
  const { neighbours } = workspace.surroundingsOf(`${folder}/a.md`, dependencies);
  return {
    folder,
    workspace,
    dependencies,
    neighbours,
    texts: () => neighbours.readAll(folder, ".md").map(({ text }) => text),
  };
}

test("gives the same objects for as long as nothing changes", () => {
  const { folder, workspace, dependencies, neighbours } = setUp();
  const batch = neighbours.readAll(folder, ".md");
  expect(workspace.refresh([dependencies])).toEqual([]);
  expect(neighbours.readAll(folder, ".md")).toBe(batch);
  expect(neighbours.read(`${folder}/b.md`)).toBe(batch[1]);
});

test("lays unsaved text over the disk, and sees the disk change", () => {
  const { folder, workspace, dependencies, texts } = setUp();
  expect(texts()).toEqual(["A", "B"]);
  workspace.setUnsaved(`${folder}/new.md`, "New");
  expect(texts()).toEqual(["A", "B", "New"]);

  writeFileSync(`${folder}/b.md`, "Better");
  expect(workspace.refresh([dependencies])).toEqual([`${folder}/b.md`]);
  expect(texts()).toEqual(["A", "Better", "New"]);
});

test("lists the folders in a folder, and sees a new one", () => {
  const { folder, workspace, dependencies, neighbours } = setUp();
  expect(neighbours.foldersIn(folder)).toEqual([]);
  mkdirSync(`${folder}/team`);
  // The clock of a file system may not have moved since the folder was made.
  utimesSync(folder, 0, 0);
  expect(workspace.refresh([dependencies])).toEqual([folder]);
  expect(neighbours.foldersIn(folder)).toEqual([`${folder}/team`]);
});

test("the project's root is the nearest folder with a config or a repository", () => {
  const folder = tempFolder({ ".git/HEAD": "", "team/.rolechain.json": "{}" });
  expect(projectRoot(`${folder}/docs/a.roles.md`)).toBe(folder);
  expect(sourcePath(projectRoot(`${folder}/team/x/a.roles.md`))).toBe(sourcePath(folder, "team"));
});

test.each(["/a/b.md", "/a//b", "/a/./b", "/a/../b", "/a/..", "/a/", "/", "/a/..b/.c", "a/b"])(
  "%s has one spelling",
  (path) => expect(sourcePath(path)).toBe(resolve(path).replaceAll(sep, "/")),
);
