import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const crewNotLoaded: Rule = {
  id: "crew-not-loaded",
  severity: "error",
  docs: () => ({
    summary: t("A file of a crew is invalid, or lacks a required key."),
    why: t(
      "CrewAI repairs nothing, so the whole crew fails to start. The usual cause is an unquoted value that starts with a placeholder or holds a colon.",
    ),
    fix: t("Writes the value as text, or adds the missing comma or key."),
  }),
  example: {
    path: "config/tasks.yaml",
    flagged: `audit:
  description: Audit this: {invoice}
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditor
`,
    clean: `audit:
  description: "Audit this: {invoice}"
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditor
`,
    beside: {
      "config/agents.yaml": `auditor:
  role: Tax auditor
  goal: Find errors in invoices.
  backstory: You audit invoices.
`,
    },
  },
};
