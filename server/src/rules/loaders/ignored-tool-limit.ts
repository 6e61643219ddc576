import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const ignoredToolLimit: Rule = {
  id: "ignored-tool-limit",
  severity: "error",
  docs: () => ({
    summary: t("A subagent limits its tools under a key that Claude Code does not read."),
    why: t("allowed-tools belongs to commands and skills. A subagent that has it in place of tools keeps every tool."),
    fix: t("Renames the key."),
  }),
  example: {
    path: ".claude/agents/tax-auditor.md",
    flagged: `---
name: tax-auditor
description: Audits invoices.
allowed-tools: Read
---
You are a tax auditor. Return only the corrected invoice.
`,
    clean: `---
name: tax-auditor
description: Audits invoices.
tools: Read
---
You are a tax auditor. Return only the corrected invoice.
`,
  },
};
