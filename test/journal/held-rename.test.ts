import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { replaceFile } from "../../server/src/host/write.ts";
import { tempFolder } from "../support/cli.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

/** Replaces a file while this many renames fail, and gives what is left in its folder. */
function replaced(code: string, failures: number) {
  const pause = vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  const rename = vi.mocked(renameSync);
  onTestFinished(() => {
    pause.mockRestore();
    rename.mockReset();
  });
  for (let count = 0; count < failures; count++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  const folder = tempFolder({ "a.md": "old" });
  let error: string | undefined;
  try {
    replaceFile(join(folder, "a.md"), Buffer.from("new"));
  } catch (thrown) {
    error = thrown.code;
  }
  return { error, files: readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")) };
}

test.each(["EPERM", "EBUSY", "EACCES"])("a rename that fails for a moment with %s loses nothing", (code) => {
  expect(replaced(code, 3)).toEqual({ files: ["new"] });
});

test.each([
  ["EPERM", 50],
  ["EXDEV", 1],
])("one that goes on failing with %s leaves the old file, and no draft", (code, failures) => {
  expect(replaced(code, failures)).toEqual({ error: code, files: ["old"] });
});
