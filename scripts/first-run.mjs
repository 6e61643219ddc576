// The first run of `lint` leaves its bytecode for the next, so it is given work that uses most of its code.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const AGENT = `---
name: auditor
description: Audits invoices.
tools: Read, Grep
---
You are an auditor.

## Steps

1. Try to list a few faults of **each** invoice, and never write "maybe" in \`report-1\`.
2. Read \`references/rates.md\` and return the total.
`;
const COMMAND = "1. Launch the `auditor` agent on $ARGUMENTS.\n2. Ask the `tax-clerk` agent, then run `/audit`.\n";

export function makeFirstRun(cli) {
  const folder = mkdtempSync(join(tmpdir(), "rolechain-"));
  try {
    for (const name of ["refund.roles.md", "first-draft.roles.md", "ru/first-draft.roles.md"])
      cpSync(join("examples", name), join(folder, name));
    mkdirSync(join(folder, ".claude/agents"), { recursive: true });
    writeFileSync(join(folder, ".claude/agents/auditor.md"), AGENT);
    mkdirSync(join(folder, ".claude/commands"));
    writeFileSync(join(folder, ".claude/commands/audit.md"), COMMAND);
    writeFileSync(join(folder, "notes.md"), AGENT);
    writeFileSync(join(folder, ".rolechain.json"), '{ "include": ["notes.md"] }');
    execFileSync(process.execPath, [cli, "lint", "--fail-on", "never", folder]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
