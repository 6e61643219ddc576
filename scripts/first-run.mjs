// The first run of `lint` leaves its bytecode for the next, so it is given work that uses most of its code.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const AGENT = "---\nname: auditor\ndescription: Audits invoices.\n---\nYou are an auditor. Try to list a few faults.\n";

export function makeFirstRun(cli) {
  const folder = mkdtempSync(join(tmpdir(), "rolechain-"));
  try {
    for (const name of ["refund.roles.md", "first-draft.roles.md", "ru/first-draft.roles.md"])
      cpSync(join("examples", name), join(folder, name));
    mkdirSync(join(folder, ".claude/agents"), { recursive: true });
    writeFileSync(join(folder, ".claude/agents/auditor.md"), AGENT);
    writeFileSync(join(folder, "notes.md"), AGENT);
    writeFileSync(join(folder, ".rolechain.json"), '{ "include": ["notes.md"] }');
    execFileSync(process.execPath, [cli, "lint", "--fail-on", "never", folder]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
