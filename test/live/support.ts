import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, inject } from "vitest";
import { runCli } from "../support/cli.ts";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A copy of `source` under `test/live/output`, where the runs stay so that the model's replies can be read. */
export function workFolder(name: string, source: string) {
  const cwd = pathOf(`output/${name}`);
  rmSync(cwd, { recursive: true, force: true });
  cpSync(pathOf(source), cwd, { recursive: true });
  // A config makes the copy a project of its own.
  writeFileSync(join(cwd, ".rolechain.json"), "{}");
  const { flags, env } = inject("service");

  async function json(args: string[]) {
    const { code, stdout, stderr } = await runCli([...args, "--format", "json"], { cwd, env });
    expect([0, 1, 3], stderr).toContain(code);
    expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
    return JSON.parse(stdout);
  }
  return { cwd, json, withModel: (args: string[]) => json([...args, ...flags]) };
}
